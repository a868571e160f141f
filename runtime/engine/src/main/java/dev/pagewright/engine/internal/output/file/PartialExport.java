package dev.pagewright.engine.internal.output.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.engine.internal.common.config.Secret;
import dev.pagewright.runtime.ToolException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** An export that is being written. Closing it before {@link #finish} removes it. */
public final class PartialExport extends OutputStream {
  /** How much to write between two looks at what other exports take of the quota. */
  private static final long RECOUNT_BYTES = 8 << 20;

  /** Closing any channel to a file drops all of a process's locks on it, so ours are not probed. */
  private static final Set<String> WRITING = ConcurrentHashMap.newKeySet();

  private final ExportStore store;
  private final String id;
  private final FileChannel channel;
  private final MessageDigest sha256 = Secret.sha256();
  private final OutputStream content;
  private long bytes;
  private long otherBytes;
  private long nextRecount;
  private boolean finished;

  private PartialExport(ExportStore store, String id, FileChannel channel) {
    this.store = store;
    this.id = id;
    this.channel = channel;
    this.content =
        new WriteBehind(
            new DigestOutputStream(Channels.newOutputStream(channel), sha256), store.threads);
  }

  static PartialExport start(ExportStore store) throws IOException {
    while (true) {
      String id = HexFormat.of().formatHex(Secret.randomBytes(ExportFolder.ID_BYTES));
      Path part = store.folder.file(id, ExportFolder.PART);
      WRITING.add(id);
      PartialExport export = null;
      boolean claimed = false;
      try {
        export = new PartialExport(store, id, store.folder.create(part));
        export.channel.lock();
        // Another process may have swept the file in the moment before it was locked.
        if (Files.exists(part)) {
          store.folder.requireOwnerOf(part);
          claimed = true;
          return export;
        }
      } finally {
        if (export == null) {
          WRITING.remove(id);
        } else if (!claimed) {
          export.close();
        }
      }
    }
  }

  /** Removes an export whose writer is dead. Returns whether the export was unfinished. */
  static boolean removeIfAbandoned(ExportFolder folder, String id) throws IOException {
    if (WRITING.contains(id)) {
      return true;
    }
    Path part = folder.file(id, ExportFolder.PART);
    try (FileChannel channel = FileChannel.open(part, StandardOpenOption.WRITE)) {
      // The writer may have finished, and renamed the file, since it was opened here.
      if (channel.tryLock() != null && Files.exists(part)) {
        folder.delete(id);
      }
      return true;
    } catch (OverlappingFileLockException e) {
      return true;
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] source, int offset, int length) throws IOException {
    bytes += length;
    requireQuota();
    content.write(source, offset, length);
  }

  private void requireQuota() throws IOException {
    if (bytes >= nextRecount) {
      otherBytes = store.folder.bytesBesides(id);
      nextRecount = bytes + RECOUNT_BYTES;
    }
    if (bytes + otherBytes > store.quota) {
      store.sweep();
      otherBytes = store.folder.bytesBesides(id);
    }
    if (bytes + otherBytes > store.quota) {
      throw new ToolException(
          "The export does not fit in the server's quota of "
              + store.quota
              + " bytes (--export-quota). Ask for fewer fields or rows"
              + (otherBytes > 0 ? ", or wait for earlier exports to expire." : "."));
    }
  }

  /** Returns the file, with all that was written so far. */
  Path written() throws IOException {
    content.flush();
    return store.folder.file(id, ExportFolder.PART);
  }

  /** Makes the export available, in one step. */
  public ExportFile finish(String format, ExportFile.Origin origin, List<String> fields, long count)
      throws IOException {
    content.flush();
    nextRecount = 0;
    requireQuota();
    ExportFolder folder = store.folder;
    Instant expiresAt = Instant.now().plus(store.lifetime).truncatedTo(ChronoUnit.MILLIS);
    String hash = HexFormat.of().formatHex(sha256.digest());
    ExportFile file =
        new ExportFile(
            id, folder.file(id, format), format, origin, fields, count, bytes, hash, expiresAt);
    try (OutputStream meta =
        Channels.newOutputStream(folder.create(folder.file(id, ExportFolder.META)))) {
      meta.write(file.toRecord().getBytes(UTF_8));
    }
    Files.move(folder.file(id, ExportFolder.PART), file.path(), StandardCopyOption.ATOMIC_MOVE);
    finished = true;
    return file;
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      if (!finished) {
        store.folder.delete(id);
      }
    } finally {
      WRITING.remove(id);
    }
  }
}
