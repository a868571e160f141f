package dev.pagewright.benchmark.driver;

import java.time.Duration;
import tools.jackson.databind.JsonNode;

/**
 * A server's reply. It is parsed only once its time is taken.
 *
 * @param time from the request's first byte to the reply's last
 */
record Reply(String line, Duration time) {
  JsonNode result() {
    JsonNode message = Answers.JSON.readTree(line);
    Answers.require(message.has("result"), () -> "Expected a result, but got " + message);
    return message.get("result");
  }

  /** Returns the text of a tool's answer. */
  String text() {
    return text(false);
  }

  /** Returns the text of a tool's error. */
  String errorText() {
    return text(true);
  }

  private String text(boolean error) {
    JsonNode result = result();
    String text = result.at("/content/0/text").asString();
    Answers.require(
        result.path("isError").asBoolean(false) == error,
        () -> (error ? "Expected an error, but got " : "The tool failed: ") + text);
    return text;
  }

  JsonNode json() {
    return Answers.JSON.readTree(text());
  }
}
