package dev.pagewright.runtime.tool;

import dev.pagewright.runtime.argument.ArgumentReader;
import dev.pagewright.runtime.call.Answer;
import dev.pagewright.runtime.call.Call;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One entry of {@code tools/list}, and what a call to it does. */
public interface Tool {
  Card card();

  /** Runs a call on the current thread. A failure is thrown. */
  Answer answer(ArgumentReader arguments, Call call) throws Exception;

  /**
   * What is known about a tool without calling it.
   *
   * @param scan whether a call reads every row
   */
  record Card(
      String name,
      String title,
      String description,
      Map<String, Object> inputSchema,
      @Nullable Map<String, Object> outputSchema,
      boolean openWorld,
      List<String> scopes,
      boolean scan) {}
}
