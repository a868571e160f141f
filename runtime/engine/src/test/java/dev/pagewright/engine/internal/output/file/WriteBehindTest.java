package dev.pagewright.engine.internal.output.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.pagewright.engine.internal.common.call.ServerThreads;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WriteBehindTest {
  @Test
  void everyByteArrivesInOrder() throws IOException {
    Random random = new Random(7);
    byte[] bytes = new byte[5_000_000];
    random.nextBytes(bytes);
    ByteArrayOutputStream target = new ByteArrayOutputStream();
    try (ServerThreads threads = new ServerThreads()) {
      OutputStream out = new WriteBehind(target, threads);
      for (int at = 0; at < bytes.length; ) {
        int length = Math.min(bytes.length - at, random.nextInt(1 << random.nextInt(20)));
        out.write(bytes, at, length);
        at += length;
      }
      out.flush();
    }
    assertThat(target.toByteArray()).isEqualTo(bytes);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 128 << 10, 200_000, 1_000_000})
  void oneFailedWriteFailsTheWhole(int length) {
    OutputStream failsOnce =
        new FilterOutputStream(OutputStream.nullOutputStream()) {
          private boolean failed;

          @Override
          public void write(byte[] bytes, int offset, int count) throws IOException {
            if (!failed) {
              failed = true;
              throw new IOException("No space left");
            }
          }
        };
    try (ServerThreads threads = new ServerThreads()) {
      OutputStream out = new WriteBehind(failsOnce, threads);
      assertThatIOException()
          .isThrownBy(
              () -> {
                out.write(new byte[length]);
                out.flush();
              })
          .withMessage("No space left");
    }
  }
}
