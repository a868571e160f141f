package dev.pagewright.processor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolSet;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** What a compiler made of a {@link Project}. */
public final class Build {
  private final boolean succeeded;
  private final List<Diagnostic<? extends JavaFileObject>> diagnostics;
  private final Path classes;
  private final Path generated;
  private final ClassLoader loader;

  Build(
      boolean succeeded,
      List<Diagnostic<? extends JavaFileObject>> diagnostics,
      Path classes,
      Path generated,
      String classPath)
      throws IOException {
    this.succeeded = succeeded;
    this.diagnostics = diagnostics;
    this.classes = classes;
    this.generated = generated;
    Path library = Path.of(classPath.split(File.pathSeparator, 2)[0]);
    URL[] urls = {classes.toUri().toURL(), library.toUri().toURL()};
    this.loader = new URLClassLoader(urls, Build.class.getClassLoader());
  }

  /** Fails if there was an error or a warning. */
  public Build assertClean() {
    assertThat(
            diagnostics.stream()
                .filter(d -> d.getKind() != Diagnostic.Kind.NOTE)
                .map(Build::describe))
        .isEmpty();
    assertThat(succeeded).isTrue();
    return this;
  }

  public List<Diagnostic<? extends JavaFileObject>> diagnostics() {
    return diagnostics;
  }

  /** Returns a diagnostic as {@code File.java:12 message}. */
  public static String describe(Diagnostic<? extends JavaFileObject> diagnostic) {
    String file = diagnostic.getSource() == null ? "" : diagnostic.getSource().getName();
    return Path.of(file).getFileName()
        + ":"
        + diagnostic.getLineNumber()
        + " "
        + diagnostic.getMessage(Locale.ROOT);
  }

  public List<String> messages() {
    return diagnostics.stream().map(d -> d.getMessage(Locale.ROOT)).toList();
  }

  public Path classes() {
    return classes;
  }

  /** Returns each generated source by its file's name. */
  public Map<String, String> generatedSources() throws IOException {
    Map<String, String> sources = new TreeMap<>();
    for (Path file : javaFilesIn(generated)) {
      sources.put(file.getFileName().toString(), Files.readString(file));
    }
    return sources;
  }

  /** Returns the command that runs a main class with its arguments, in a process of its own. */
  public List<String> command(String... mainAndArguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path = classes + File.pathSeparator + System.getProperty("java.class.path");
    return Stream.concat(Stream.of(java, "-cp", path), Stream.of(mainAndArguments)).toList();
  }

  /** Packs the classes as a library. */
  public Path jar() {
    Path jar = classes.resolveSibling("library.jar");
    int exit =
        java.util.spi.ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    assertThat(exit).isZero();
    return jar;
  }

  /** Returns the generated tools of a repository, which is named as in a class file. */
  public Tools tools(String repository) {
    return tools(repository, repository + "Tools");
  }

  public Tools tools(String repository, String toolsClass) {
    try {
      Class<?> type = loader.loadClass(repository);
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      Method factory = loader.loadClass(toolsClass).getMethod("of", type);
      factory.setAccessible(true);
      return new Tools((ToolSet) factory.invoke(null, constructor.newInstance()));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  public static List<Path> javaFilesIn(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
