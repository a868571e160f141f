package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Part of a file, read and if wanted compressed a piece at a time. */
final class FileChunks implements Response.Chunks {
  private final RandomAccessFile file;
  private final byte[] piece = new byte[64 << 10];
  private final Utf8Buffer output = new Utf8Buffer(piece.length);
  private final OutputStream encoder;
  private long remaining;
  private boolean started;
  private boolean finished;

  FileChunks(Path path, long start, long end, boolean gzip) throws IOException {
    file = new RandomAccessFile(path.toFile(), "r");
    file.seek(start);
    remaining = end - start;
    encoder = gzip ? new GZIPOutputStream(output, 8 << 10) : output;
  }

  @Override
  public @Nullable Utf8Buffer next() throws IOException {
    if (finished) {
      return null;
    }
    // At first the buffer holds the gzip header.
    if (started) {
      output.truncate(0);
    }
    started = true;
    int length = (int) Math.min(piece.length, remaining);
    file.readFully(piece, 0, length);
    encoder.write(piece, 0, length);
    remaining -= length;
    if (remaining == 0) {
      encoder.close();
      finished = true;
    }
    return output;
  }

  @Override
  public void close() {
    try (file) {
      encoder.close();
    } catch (IOException e) {
      Log.debug("Could not close a download", e);
    }
  }
}
