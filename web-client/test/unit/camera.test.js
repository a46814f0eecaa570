import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, READABLE_CELL } from "../../src/assets/canvas/camera.js";

function cameraOn(side, width, height) {
  const camera = new Camera(side, side, undefined, READABLE_CELL);
  camera.resize(width, height);
  return camera;
}

test("a tap finds the cell that is drawn there, at any density", () => {
  for (const ratio of [1, 1.25, 2, 2.625, 3]) {
    const camera = cameraOn(13, 390, 500);
    const { x, y, cell } = camera.snapped(ratio);
    assert.ok([x, y, cell].every(Number.isInteger));
    const place = camera.placeAt((x + 12.5 * cell) / ratio, (y + 3.01 * cell) / ratio, ratio);
    assert.deepEqual([place.row, place.column, place.within.x.toFixed(2)], [3, 12, "0.50"]);
  }
});

test("a large grid starts at a readable size, and any cell can be brought into view", () => {
  const camera = cameraOn(50, 390, 500);
  assert.deepEqual([camera.cell, camera.placeForZoom(390, 500)], [26, "below"]);
  camera.reveal({ row: 49, column: 49 });
  assert.ok(camera.x + 50 * camera.cell <= 390 && camera.y + 50 * camera.cell <= 500);
});

test("zooming keeps the point under the fingers, and stops at the whole grid", () => {
  const camera = cameraOn(50, 390, 500);
  camera.pan(-300, -300);
  const before = camera.placeAt(200, 200, 1);
  camera.zoom(2, 200, 200);
  const after = camera.placeAt(200, 200, 1);
  assert.deepEqual([after.row, after.column], [before.row, before.column]);
  camera.zoom(0.001);
  assert.equal(camera.cell, camera.fittingCell);
});

test("a board that cannot be panned, as Boggle's, is whole in any space", () => {
  const camera = new Camera(5, 5);
  camera.resize(300, 108);
  assert.equal(camera.cell, 20);
});
