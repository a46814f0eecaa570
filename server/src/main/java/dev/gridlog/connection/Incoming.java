package dev.gridlog.connection;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.command.Form;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A message from a client, waiting for its reply. Even a bad one waits, to keep the order.
 *
 * @param fields gives its fields once it is known which record they are for, or throws a {@link
 *     Refusal}
 * @param json absent for a typed line, or a message that could not be read
 * @param topic a typed line's second word, which is what {@code help} is asked about
 */
record Incoming(
    String type,
    @Nullable RequestId id,
    Function<Form<?>, ObjectNode> fields,
    @Nullable Request json,
    @Nullable String topic,
    @Nullable Refusal refusal) {
  static final Map<String, Form<?>> FORMS = Form.allOf(SessionRequest.class);

  static Incoming rejected(@Nullable RequestId id, Refusal refusal) {
    return new Incoming("", id, form -> JsonNodeFactory.instance.objectNode(), null, null, refusal);
  }

  boolean is(Class<? extends SessionRequest> kind) {
    Form<?> form = FORMS.get(type);
    return form != null && kind.isAssignableFrom(form.type());
  }

  Object read(Form<?> form) {
    return form.read(fields.apply(form));
  }

  SessionRequest readSessionRequest() {
    Form<?> form = requireNonNull(FORMS.get(type));
    return (SessionRequest)
        (is(SessionRequest.Cursor.class) ? form.readKnown(fields.apply(form)) : read(form));
  }
}
