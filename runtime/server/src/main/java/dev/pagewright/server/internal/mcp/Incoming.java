package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.tool.argument.ArgumentOptions;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;

/**
 * What one line or request body holds: a message, or a batch of them.
 *
 * @param batch whether the replies go back as an array
 */
public record Incoming(List<Message> messages, boolean batch) {
  /** All replies of a batch wait in memory for the last one. */
  private static final int MAX_BATCH = 100;

  public static Incoming parse(Utf8Buffer text, Settings settings) {
    Object json;
    try {
      json = Json.read(text.input(), settings.get(ArgumentOptions.MAX_NESTING));
    } catch (StreamConstraintsException e) {
      Object id = idIn(text.input());
      return of(invalid(id, e.getOriginalMessage() + "."));
    } catch (JacksonException e) {
      return refused(Reply.error(null, Reply.PARSE_ERROR, "Parse error: this is not JSON."));
    }
    if (!(json instanceof List<?> batch)) {
      return of(message(json, false));
    }
    if (batch.isEmpty() || batch.size() > MAX_BATCH) {
      return of(invalid(null, "A batch holds 1 to " + MAX_BATCH + " messages."));
    }
    return new Incoming(batch.stream().map(item -> message(item, true)).toList(), true);
  }

  /** Returns the id of a request that can't be read whole, if its text shows one. */
  public static @Nullable Object idIn(InputStream text) {
    Object id = Json.skim(text, "id");
    return isId(id) ? id : null;
  }

  public static Reply tooLarge(@Nullable Object id, Settings settings) {
    long max = settings.get(RequestOptions.MAX_REQUEST_BYTES);
    return invalid(id, "The request is larger than " + max + " bytes (--max-request-bytes).")
        .error();
  }

  public static Reply tooMuchMemory(@Nullable Object id, Settings settings) {
    return invalid(
            id,
            "The request needs more than "
                + RequestMemory.describeLimit()
                + ". Send fewer values: an argument takes at most "
                + settings.get(ArgumentOptions.MAX_ARRAY_ITEMS)
                + " items (--max-array-items).")
        .error();
  }

  /** Returns what stands for a message that gets this error. */
  public static Incoming refused(Reply error) {
    return of(new Message.Invalid(error));
  }

  private static Incoming of(Message message) {
    return new Incoming(List.of(message), false);
  }

  private static Message message(@Nullable Object json, boolean inBatch) {
    Map<String, Object> object = Json.asObject(json);
    if (object == null) {
      return invalid(null, "A message is a JSON object.");
    }
    Object id = object.get("id");
    if (!(object.get("method") instanceof String method)) {
      boolean response = object.containsKey("result") || object.containsKey("error");
      return response ? new Message.Ignored() : invalid(id, "A request needs a method.");
    }
    if (!"2.0".equals(object.get("jsonrpc"))) {
      return invalid(id, "jsonrpc must be \"2.0\".");
    }
    Map<String, Object> params = Json.asObject(object.get("params"));
    if (!object.containsKey("id")) {
      Object requestId = params == null ? null : params.get("requestId");
      return method.equals("notifications/cancelled") && requestId != null
          ? new Message.Cancellation(requestId)
          : new Message.Ignored();
    }
    if (id == null || !isId(id)) {
      return invalid(null, "An id is a string, or an integer of at most 18 digits.");
    }
    if (params == null && object.get("params") != null) {
      return new Message.Invalid(
          Reply.error(id, Reply.INVALID_PARAMS, "params must be an object."));
    }
    Message.Request request = new Message.Request(id, method, params);
    return inBatch && request.isModern()
        ? invalid(id, "This protocol revision has no batches.")
        : request;
  }

  private static boolean isId(@Nullable Object id) {
    return id instanceof String || id instanceof Integer || id instanceof Long;
  }

  private static Message.Invalid invalid(@Nullable Object id, String reason) {
    return new Message.Invalid(
        Reply.error(isId(id) ? id : null, Reply.INVALID_REQUEST, "Invalid request: " + reason));
  }

  /** Returns the id under which to refuse all of it: that of a lone request. */
  public @Nullable Object id() {
    return !batch && messages.get(0) instanceof Message.Request request ? request.id() : null;
  }

  /** Returns the requests among the messages. */
  public List<Message.Request> requests() {
    return messages.stream()
        .filter(Message.Request.class::isInstance)
        .map(Message.Request.class::cast)
        .toList();
  }
}
