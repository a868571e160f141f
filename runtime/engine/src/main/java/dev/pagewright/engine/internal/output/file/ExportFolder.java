package dev.pagewright.engine.internal.output.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder of exports, which several processes may share. An export is {@code ID.part} while it
 * is written, under a file lock. Then {@code ID.meta} is written, and the part is renamed to {@code
 * ID.FORMAT}. Any other file is touched only if a record names it, as one of a later release's may.
 */
final class ExportFolder {
  static final String PART = "part";
  static final String META = "meta";
  static final int ID_BYTES = 16;

  private static final String FOREIGN = "it belongs to another user, and must be the server's own";

  private static final String OWNER_ONLY = "rwx------";
  private static final String ROOT = "root";
  private static final Pattern ID = Pattern.compile("[0-9a-f]{32}");
  private static final List<String> EXTENSIONS =
      Stream.concat(ExportFormats.ALL.stream().map(ExportFormat::name), Stream.of(META, PART))
          .toList();

  private final Path path;

  ExportFolder(Path path) {
    this.path = path;
  }

  Path path() {
    return path;
  }

  Path file(String id, String extension) {
    return path.resolve(id + "." + extension);
  }

  static boolean isId(String text) {
    return ID.matcher(text).matches();
  }

  /** Creates the folder if need be, and makes sure that only its owner can enter it. */
  void prepare() throws IOException {
    if (!Files.isDirectory(path)) {
      Files.createDirectories(path, permissions(OWNER_ONLY));
    }
    // Before closing it, which would make a read-only folder writable.
    path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
    if (isOpenToOthers()) {
      // Closing a folder such as /tmp to everyone else would do harm.
      if (list().stream().anyMatch(file -> idOf(file) == null)) {
        throw unfit(
            "it is open to other users and holds other files; the server needs a folder of its own");
      }
      closeToOthers();
    }
  }

  private void closeToOthers() throws IOException {
    try {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(OWNER_ONLY));
    } catch (FileSystemException e) {
      IOException refusal =
          unfit(
              "it is open to other users, and the server can't close it; it must be the server's own");
      refusal.initCause(e);
      throw refusal;
    }
  }

  private boolean isOpenToOthers() throws IOException {
    return isPosix()
        && !PosixFilePermissions.fromString(OWNER_ONLY)
            .containsAll(Files.getPosixFilePermissions(path));
  }

  /** Returns how another user can have put files in the folder, or null if none can. */
  @Nullable String distrust() throws IOException {
    if (isOpenToOthers()) {
      return "it is open to other users, as after a restore; close it with chmod 700";
    }
    // Only root can enter a private folder that is not its own.
    boolean isForeign =
        isPosix()
            && ROOT.equals(System.getProperty("user.name"))
            && !Files.getOwner(path).getName().equals(ROOT);
    return isForeign ? FOREIGN : null;
  }

  /** Creates a file that only its owner can read. */
  FileChannel create(Path file) throws IOException {
    Set<StandardOpenOption> options =
        Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    return FileChannel.open(file, options, permissions("rw-------"));
  }

  /** Refuses a folder, or a link to one, that another user put in a shared place like /tmp. */
  void requireOwnerOf(Path ownFile) throws IOException {
    if (isPosix()
        && !Files.getOwner(path, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(ownFile))) {
      throw unfit(FOREIGN);
    }
  }

  private FileSystemException unfit(String reason) {
    return new FileSystemException(path.toString(), null, reason);
  }

  /** Returns the id of every export that has any file here. */
  Set<String> ids() throws IOException {
    Set<String> ids = new HashSet<>();
    for (Path file : list()) {
      String id = idOf(file);
      if (id != null) {
        ids.add(id);
      }
    }
    return ids;
  }

  /** Returns the size of all exports, whole or not, but the one with this id. */
  long bytesBesides(String id) throws IOException {
    long bytes = 0;
    for (Path file : list()) {
      String owner = idOf(file);
      if (owner != null && !owner.equals(id)) {
        // This is 0 for a file that another process has just removed.
        bytes += file.toFile().length();
      }
    }
    return bytes;
  }

  void delete(String id) throws IOException {
    for (String extension : EXTENSIONS) {
      Files.deleteIfExists(file(id, extension));
    }
  }

  private List<Path> list() throws IOException {
    try (Stream<Path> files = Files.list(path)) {
      return files.toList();
    }
  }

  private @Nullable String idOf(Path file) {
    String[] name = file.getFileName().toString().split("\\.", 2);
    boolean isOurs =
        name.length == 2
            && isId(name[0])
            && (EXTENSIONS.contains(name[1]) || Files.exists(file(name[0], META)));
    return isOurs ? name[0] : null;
  }

  private FileAttribute<?>[] permissions(String mode) {
    return isPosix()
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))
        }
        : new FileAttribute<?>[0];
  }

  private boolean isPosix() {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
