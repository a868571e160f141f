package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.Values;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.spi.Registration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code describe_data}: what the schemas of each method's tools would have told. */
final class DescribeTool implements Tool {
  static final String NAME = "describe_data";

  private static final int LISTED = 50;

  private static final Registration REGISTRATION =
      Registration.of(NAME, "Describe data")
          .description(
              "Lists or searches the data on offer. With from, gives its filters, fields, relations and terms. Call it before you read any rows.")
          .inputSchema(
              """
              {
                "type": "object",
                "properties": {
                  "from": {"type": "string", "description": "The name of the data to describe."},
                  "search": {"type": "string", "description": "Words to find in names, descriptions and fields."},
                  "offset": {"type": "integer", "minimum": 0, "description": "Names to skip. Default 0."}
                },
                "additionalProperties": false
              }
              """)
          .readOnlyHint(true)
          .destructiveHint(false)
          .idempotentHint(true)
          .openWorldHint(false)
          .build();

  private final Descriptor descriptor = Descriptor.of(REGISTRATION, null, List.of());
  private final Function<@Nullable Caller, List<Dataset>> readableBy;

  DescribeTool(Function<@Nullable Caller, List<Dataset>> readableBy) {
    this.readableBy = readableBy;
  }

  @Override
  public Descriptor descriptor() {
    return descriptor;
  }

  @Override
  public Set<BuiltInArgument> builtIns() {
    return Set.of(BuiltInArgument.OFFSET);
  }

  @Override
  public Work read(ArgumentReader arguments, Call call) {
    List<Dataset> readable = readableBy.apply(call.caller().orElse(null));
    Values values = arguments.values();
    Dataset named =
        arguments.optional(CompactTools.FROM, name -> Dataset.named(values.text(name), readable));
    String search = requireNonNullElse(arguments.optional("search", values::text), "");
    long offset = arguments.integer(BuiltInArgument.OFFSET, 0, Integer.MAX_VALUE, 0);
    arguments.finish();
    return new Work(
        false,
        () ->
            Answer.of(
                Utf8Buffer.of(named == null ? list(readable, search, offset) : named.describe()),
                0));
  }

  private static String list(List<Dataset> readable, String search, long offset) {
    List<String> words = List.of(search.toLowerCase(Locale.ROOT).split("[\\s,]+"));
    List<Dataset> found =
        readable.stream().filter(data -> search.isEmpty() || data.mentions(words)).toList();
    if (found.isEmpty()) {
      return readable.isEmpty()
          ? "There is no data that you may read."
          : "No data has each of those words."
              + Dataset.nearest(search, readable)
              + " Leave out search to list all.";
    }
    if (offset >= found.size()) {
      return "The list has only " + found.size() + " names. Ask for a lower offset.";
    }
    long end = Math.min(found.size(), offset + LISTED);
    return found.subList((int) offset, (int) end).stream()
        .map(data -> "- " + data.summary() + "\n")
        .collect(
            joining(
                "",
                "# Data\n\nNames "
                    + (offset + 1)
                    + "-"
                    + end
                    + " of "
                    + found.size()
                    + "."
                    + (end < found.size()
                        ? " This is not the whole list: continue with offset "
                            + end
                            + ", or search."
                        : "")
                    + " Give one as from for its filters and fields.\n\n",
                ""));
  }
}
