package dev.pagewright.engine.internal.output.file;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.runtime.ToolException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CancellationException;

/** Tells the caller why an export could not be written. Paths go only to the log. */
final class WriteFailure {
  private WriteFailure() {}

  static RuntimeException of(IOException cause) {
    if (Thread.currentThread().isInterrupted()) {
      return new CancellationException();
    }
    return new ToolException(
        "The server could not write the file to its export folder (--export-dir): "
            + reason(cause)
            + " (incident "
            + Log.incident("an export", cause)
            + "). Tell the server's operator, and use output=inline if the rows are few enough.");
  }

  /** The system words its reasons in its own language, so they are passed on and not matched. */
  private static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "the server's user may not write there";
    }
    if (cause instanceof FileAlreadyExistsException) {
      return "it is a file, not a folder";
    }
    if (cause instanceof NoSuchFileException) {
      return "the folder or the file was removed, or could not be made";
    }
    if (cause instanceof FileSystemException refusal) {
      return requireNonNullElse(refusal.getReason(), refusal.getClass().getSimpleName());
    }
    return cause.getMessage() + ", while writing; its disk may be full, or limit a file's size";
  }
}
