package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.tool.access.Gate;
import java.util.concurrent.Callable;

/**
 * A call whose arguments are read, so that a transport can choose its thread.
 *
 * @param isScan whether it reads more than a page, and so has a scan's threads and time
 * @param isLogged whether its outcome goes to the log
 * @param gate what its work must pass
 */
public record PreparedCall(
    String toolName,
    boolean isScan,
    boolean isLogged,
    Call call,
    Gate gate,
    Callable<Answer> work) {}
