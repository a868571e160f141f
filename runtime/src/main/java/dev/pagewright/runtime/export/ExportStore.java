package dev.pagewright.runtime.export;

import dev.pagewright.runtime.call.Background;
import dev.pagewright.runtime.call.Log;
import dev.pagewright.runtime.config.Option;
import dev.pagewright.runtime.config.Settings;
import dev.pagewright.runtime.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Keeps exports until they expire, and removes what a killed process left. */
public final class ExportStore {
  private static final Duration SWEEP_PERIOD = Duration.ofMinutes(1);

  /** The folders that this process sweeps. */
  private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

  final ExportFolder folder;
  final long quota;
  final Duration lifetime;

  public ExportStore(Settings settings) {
    Path chosen = settings.find(Option.EXPORT_DIR);
    folder = new ExportFolder(chosen != null ? chosen : defaultFolder());
    quota = settings.get(Option.EXPORT_QUOTA);
    lifetime = settings.get(Option.EXPORT_LIFETIME);
  }

  private static Path defaultFolder() {
    String user = System.getProperty("user.name", "").replaceAll("[^\\w.-]", "_");
    return Path.of(System.getProperty("java.io.tmpdir"), "pagewright-" + user).toAbsolutePath();
  }

  /** Sweeps now, and from now on every minute. */
  public void keepSwept() {
    if (SWEPT.add(folder.path())) {
      sweep();
      Future<?> unused = Background.every(SWEEP_PERIOD, this::sweep);
    }
  }

  /** Starts a file, which no one can get until it is finished. */
  public PartialExport start() throws IOException {
    folder.prepare();
    keepSwept();
    return PartialExport.start(this);
  }

  /** Returns an export that is whole and has not expired, or else null. */
  public @Nullable ExportFile find(String id) {
    if (!ExportFolder.isId(id)) {
      return null;
    }
    try {
      ExportFile file = folder.isTrusted() ? read(id) : null;
      return file != null && isServable(file) ? file : null;
    } catch (IOException e) {
      return null;
    }
  }

  private static boolean isServable(ExportFile file) throws IOException {
    return !file.isExpired()
        && Files.isRegularFile(file.path(), LinkOption.NOFOLLOW_LINKS)
        && Files.size(file.path()) == file.bytes();
  }

  /** Reads an export's record; null if it is in a later release's format. */
  private @Nullable ExportFile read(String id) throws IOException {
    String text = Files.readString(folder.file(id, ExportFolder.META));
    try {
      Map<String, Object> stored = Json.readObject(text);
      boolean known = Objects.equals(stored.get("version"), ExportFile.VERSION);
      return known ? ExportFile.fromRecord(id, folder.path(), stored) : null;
    } catch (RuntimeException e) {
      throw new DamagedRecordException(e);
    }
  }

  /** Removes expired exports, and the remains of those that were never finished. */
  public void sweep() {
    try {
      if (!folder.isTrusted()) {
        return;
      }
      for (String id : folder.ids()) {
        if (!PartialExport.removeIfAbandoned(folder, id) && isWaste(id)) {
          folder.delete(id);
        }
      }
    } catch (IOException e) {
      Log.debug("Could not sweep " + folder.path(), e);
    }
  }

  private boolean isWaste(String id) throws IOException {
    try {
      ExportFile file = read(id);
      return file != null && (file.isExpired() || Files.notExists(file.path()));
    } catch (NoSuchFileException | DamagedRecordException e) {
      return true;
    }
  }

  private static final class DamagedRecordException extends IOException {
    private static final long serialVersionUID = 1;

    DamagedRecordException(Throwable cause) {
      super(cause);
    }
  }
}
