package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.plan.Plan;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import java.util.Set;

/** One entry of a server's list of tools, and what a call to it does. */
public interface Tool {
  Descriptor descriptor();

  Set<BuiltInArgument> builtIns();

  /**
   * Reads a call's plan. This decides where the call runs, so it must be quick and fetch nothing.
   */
  Plan plan(ArgumentReader arguments);

  /** Reads the other arguments, and runs the call on the current thread. A failure is thrown. */
  Answer answer(Plan plan, ArgumentReader arguments, Call call) throws Exception;
}
