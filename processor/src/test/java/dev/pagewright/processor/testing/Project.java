package dev.pagewright.processor.testing;

import static com.google.testing.compile.Compiler.javac;
import static com.google.testing.compile.JavaFileObjects.forSourceString;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.contentOf;

import com.google.testing.compile.Compilation;
import dev.pagewright.processor.PagewrightProcessor;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Sources for compile-testing, or for ECJ. What they compile to is kept under {@code target}. */
public final class Project {
  public static final Path FIXTURES = Path.of("src/test/resources/fixtures");

  private static final Map<String, Build> SHARED = new ConcurrentHashMap<>();

  private final Path folder = newFolder();
  private final Path classes = folder.resolve(StandardLocation.CLASS_OUTPUT.name());
  private final Path generated = folder.resolve(StandardLocation.SOURCE_OUTPUT.name());
  private final Map<String, String> sources = new LinkedHashMap<>();
  private final List<String> options = new ArrayList<>();
  private String classPath = System.getProperty("java.class.path");
  private List<Processor> processors = List.of(new PagewrightProcessor());
  private boolean isOnDisk;

  /** Returns a package of fixtures as javac builds it, once for all tests. */
  public static Build fixture(String name) {
    return SHARED.computeIfAbsent(
        name, key -> new Project().withFixture(key).build().assertClean());
  }

  private static Path newFolder() {
    try {
      Path parent = Files.createDirectories(Path.of("target", "test-projects").toAbsolutePath());
      return Files.createTempDirectory(parent, "project");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Project withFixture(String name) {
    for (Path file : Build.javaFilesIn(FIXTURES.resolve(name))) {
      withFile(name + "/" + file.getFileName(), contentOf(file.toFile(), UTF_8));
    }
    if (name.equals("awkward")) {
      String classes =
          "List Tool String Math Override Long Character Exception Object Objects Field Query Key Filter Batch Row";
      for (String type : classes.split(" ", -1)) {
        with("awkward." + type, "public record " + type + "(int id) {}");
      }
    }
    return this;
  }

  /** Adds a class. Its package line and the usual imports go in front, on the first line. */
  public Project with(String className, String body) {
    int dot = className.lastIndexOf('.');
    String header = dot < 0 ? "" : "package " + className.substring(0, dot) + "; ";
    return withFile(
        className.replace('.', '/') + ".java",
        header + "import dev.pagewright.annotations.*; import java.util.*; " + body);
  }

  public Project withFile(String path, String text) {
    sources.put(path, text);
    return this;
  }

  public Project withOptions(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  public Project withProcessors(Processor... inOrder) {
    processors = List.of(inOrder);
    return this;
  }

  public Project withLibrary(Path jar) {
    classPath = jar + File.pathSeparator + classPath;
    return this;
  }

  /** Compiles against these alone, in place of the tests' own class path. */
  public Project withOnly(List<Path> libraries) {
    classPath = join(libraries);
    return this;
  }

  public static String join(List<Path> path) {
    return String.join(File.pathSeparator, path.stream().map(Path::toString).toList());
  }

  /**
   * Lets javac write to real folders, which compile-testing keeps in memory. That is for a test
   * that prepares such a folder, compiles a module, or reads what a failed compilation generated.
   */
  public Project onDisk() {
    isOnDisk = true;
    return this;
  }

  public Build build() {
    return build(Compiler.JAVAC);
  }

  public Build build(Compiler which) {
    List<String> all = new ArrayList<>(which.options());
    all.addAll(List.of("-cp", classPath));
    all.addAll(options);
    try {
      // ECJ reads a source by its path, so it can't take one from memory.
      return isOnDisk || which == Compiler.ECJ ? buildOnDisk(which, all) : buildInMemory(all);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Build buildInMemory(List<String> all) throws IOException {
    List<JavaFileObject> units = new ArrayList<>();
    sources.forEach(
        (path, text) -> units.add(forSourceString(path.replaceFirst("\\.java$", ""), text)));
    Compilation compilation = javac().withProcessors(processors).withOptions(all).compile(units);
    boolean succeeded = compilation.status() == Compilation.Status.SUCCESS;
    if (succeeded) {
      // Tests load the classes, pack them and start processes on them.
      for (JavaFileObject file : compilation.generatedFiles()) {
        if (file.getLastModified() != 0) { // Or else a processor only asked for it.
          try (InputStream bytes = file.openInputStream()) {
            Files.copy(bytes, newFile(file.toUri().getPath().substring(1)));
          }
        }
      }
    }
    return new Build(succeeded, compilation.diagnostics(), classes, generated, classPath);
  }

  private Build buildOnDisk(Compiler which, List<String> all) throws IOException {
    List<File> units = new ArrayList<>();
    for (Map.Entry<String, String> source : sources.entrySet()) {
      units.add(Files.writeString(newFile("src/" + source.getKey()), source.getValue()).toFile());
    }
    all.addAll(0, List.of("-d", Files.createDirectories(classes).toString()));
    all.addAll(0, List.of("-s", Files.createDirectories(generated).toString()));
    JavaCompiler compiler = which.create();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              Writer.nullWriter(),
              files,
              diagnostics,
              all,
              null,
              files.getJavaFileObjectsFromFiles(units));
      task.setProcessors(processors);
      boolean succeeded = task.call();
      return new Build(succeeded, diagnostics.getDiagnostics(), classes, generated, classPath);
    }
  }

  private Path newFile(String path) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    return file;
  }
}
