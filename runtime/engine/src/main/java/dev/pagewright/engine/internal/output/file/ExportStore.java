package dev.pagewright.engine.internal.output.file;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.ToolException;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Keeps exports until they expire, and removes what a killed process left. */
public final class ExportStore {
  private static final Duration SWEEP_PERIOD = Duration.ofMinutes(1);

  final ExportFolder folder;
  final long quota;
  final Duration lifetime;
  final ServerThreads threads;
  private final AtomicBoolean swept = new AtomicBoolean();

  public ExportStore(Settings settings, ServerThreads threads) {
    this.threads = threads;
    Path chosen = settings.find(ExportOptions.EXPORT_DIR);
    folder = new ExportFolder(chosen != null ? chosen : defaultFolder());
    quota = settings.get(ExportOptions.EXPORT_QUOTA);
    lifetime = settings.get(ExportOptions.EXPORT_LIFETIME);
  }

  private static Path defaultFolder() {
    String user = System.getProperty("user.name", "").replaceAll("[^\\w.-]", "_");
    return Path.of(System.getProperty("java.io.tmpdir"), "pagewright-" + user).toAbsolutePath();
  }

  /** Sweeps now, and from now on every minute. */
  public void keepSwept() {
    if (!swept.getAndSet(true)) {
      sweep();
      sweepLater(new WeakReference<>(this), threads);
    }
  }

  /** The timer holds the store weakly, so that it ends with a server that is dropped unclosed. */
  private static void sweepLater(WeakReference<ExportStore> reference, ServerThreads threads) {
    Future<?> unused =
        threads.after(
            SWEEP_PERIOD,
            () -> {
              ExportStore store = reference.get();
              if (store != null) {
                sweepLater(reference, threads);
                store.sweep();
              }
            });
  }

  /** Starts a file, which no one can get until it is finished. */
  public PartialExport start() throws IOException {
    folder.prepare();
    keepSwept();
    return PartialExport.start(this);
  }

  /**
   * Returns an export that is whole and has not expired, or else null.
   *
   * @throws ToolException if the folder is at fault
   */
  public @Nullable ExportFile find(String id) {
    if (!ExportFolder.isId(id)) {
      return null;
    }
    try {
      String distrust = folder.distrust();
      if (distrust != null) {
        throw unserved(distrust);
      }
      ExportFile file = read(id);
      return file != null && isServable(file) ? file : null;
    } catch (AccessDeniedException e) {
      throw unserved(
          "the server's user may not read there; it and its files must be the server's own");
    } catch (IOException e) {
      return null;
    }
  }

  private ToolException unserved(String reason) {
    String incident =
        Log.incident(
            "a read of an export", new FileSystemException(folder.path().toString(), null, reason));
    return new ToolException(
        "The server serves no file from its export folder (--export-dir): %s (incident %s). Tell the server's operator."
            .formatted(reason, incident));
  }

  private static boolean isServable(ExportFile file) throws IOException {
    return !file.isExpired()
        && Files.isRegularFile(file.path(), LinkOption.NOFOLLOW_LINKS)
        && Files.size(file.path()) == file.bytes();
  }

  /** Reads an export's record; null if it is in a later release's format. */
  private @Nullable ExportFile read(String id) throws IOException {
    String text = Files.readString(folder.file(id, ExportFolder.META));
    Map<String, Object> stored;
    try {
      stored = Json.readObject(text);
    } catch (RuntimeException e) {
      throw new DamagedRecordException(e);
    }
    try {
      boolean known =
          stored.get("version") instanceof Integer version && version <= ExportFile.VERSION;
      return known ? ExportFile.fromRecord(id, folder.path(), stored) : null;
    } catch (RuntimeException e) {
      Log.debug("An export's record is whole, but not of this release", e);
      return null;
    }
  }

  /** Removes expired exports, and the remains of those that were never finished. */
  public void sweep() {
    try {
      if (!Files.isDirectory(folder.path()) || folder.distrust() != null) {
        return;
      }
      for (String id : folder.ids()) {
        if (!PartialExport.removeIfAbandoned(folder, id)) {
          removeIfWaste(id);
        }
      }
    } catch (IOException e) {
      Log.debug("Could not sweep " + folder.path(), e);
    }
  }

  private void removeIfWaste(String id) throws IOException {
    try {
      ExportFile file = read(id);
      if (file != null && (file.isExpired() || Files.notExists(file.path()))) {
        // Its format may be one that only a later release writes.
        Files.deleteIfExists(file.path());
        folder.delete(id);
      }
    } catch (NoSuchFileException | DamagedRecordException e) {
      folder.delete(id);
    }
  }

  private static final class DamagedRecordException extends IOException {
    private static final long serialVersionUID = 1;

    DamagedRecordException(Throwable cause) {
      super(cause);
    }
  }
}
