package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import java.util.Set;
import java.util.concurrent.Callable;

/** One entry of a server's list of tools, and what a call to it does. */
public interface Tool {
  Descriptor descriptor();

  Set<BuiltInArgument> builtIns();

  /**
   * Reads all of a call's arguments, or throws their faults. This decides where the call runs, so
   * it must be quick and fetch nothing.
   */
  Work read(ArgumentReader arguments, Call call);

  /**
   * What is left of a call once its arguments are read. An interceptor may run it again.
   *
   * @param isScan whether it reads more than a page
   */
  record Work(boolean isScan, Callable<Answer> answer) {}
}
