package org.example.lights;

import dev.gridlog.testing.GameContract;
import java.util.Map;

class LightsTest extends GameContract {
  LightsTest() {
    super(new Lights(), Map.of("size", 3), "press r{1,2,3}c{1,2,3}");
  }
}
