package dev.pagewright.processor;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.processor.internal.check.Linker;
import dev.pagewright.processor.internal.check.RepositoryChecker;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Repository;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.read.ElementOrigin;
import dev.pagewright.processor.internal.read.RepositoryReader;
import dev.pagewright.processor.internal.read.Sources;
import dev.pagewright.processor.internal.write.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Writes {@code <Repository>Tools} and {@code <Repository>Server} for annotated repositories. */
@AutoService(Processor.class)
public final class PagewrightProcessor extends AbstractProcessor {
  private final Sources sources = new Sources();

  /** By name, since an element is valid only in its own round. */
  private final Set<String> waiting = new LinkedHashSet<>();

  /** The names of the tools that earlier rounds have written. */
  private final Set<String> written = new HashSet<>();

  private boolean hasLinks;

  /** For the compiler. */
  public PagewrightProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(PaginatedTool.class.getPackageName() + ".*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, ours would fail -Xlint:all -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    sources.startRound(round);
    waiting.addAll(RepositoryReader.namesIn(round));
    hasLinks |= RepositoryReader.hasLinks(round);
    RepositoryReader reader = new RepositoryReader(processingEnv, sources);
    List<Work> all = waiting.stream().map(name -> check(name, reader)).toList();
    // What is written for one repository depends on the relations of the others.
    if (!round.processingOver()
        && all.stream().anyMatch(work -> work.findings.awaitsTypes())
        && (hasLinks || all.stream().anyMatch(Work::mayHaveLinks))) {
      return true;
    }
    Linker linker = new Linker(written);
    for (Work work : all) {
      if (work.repository != null) {
        linker.add(work.repository, work.tools, work.findings);
      }
    }
    linker.link();
    for (Work work : all) {
      work.attempt(() -> generate(work, linker));
      if (!work.findings.awaitsTypes() || round.processingOver()) {
        waiting.remove(work.type.getQualifiedName().toString());
        work.findings
            .all()
            .forEach(finding -> ElementOrigin.print(finding, processingEnv.getMessager()));
      }
    }
    return true;
  }

  /** One repository in one round. */
  private static final class Work {
    final TypeElement type;
    final Findings findings = new Findings();
    @Nullable Repository repository;
    RepositoryChecker.Tools tools = new RepositoryChecker.Tools(List.of(), List.of());

    Work(TypeElement type) {
      this.type = type;
    }

    void attempt(Runnable step) {
      findings.attempt(type.getSimpleName().toString(), ElementOrigin.of(type), step);
    }

    boolean mayHaveLinks() {
      return tools.sound().stream()
          .anyMatch(tool -> tool.hasEntityRows() || !tool.declared().relations().isEmpty());
    }
  }

  private Work check(String name, RepositoryReader reader) {
    Work work =
        new Work(requireNonNull(processingEnv.getElementUtils().getTypeElement(name), name));
    work.attempt(
        () -> {
          SourceVersion release = processingEnv.getSourceVersion();
          if (release.compareTo(SourceVersion.RELEASE_17) < 0) {
            work.findings.add(
                Problem.OLD_RELEASE,
                ElementOrigin.of(work.type),
                release.name().replace("RELEASE_", ""));
            return;
          }
          Repository repository = reader.read(work.type, work.findings);
          work.repository = repository;
          if (repository != null) {
            work.tools = RepositoryChecker.check(repository, work.findings);
          }
        });
    return work;
  }

  private void generate(Work work, Linker linker) {
    Repository repository = work.repository;
    Findings findings = work.findings;
    // Even after errors, so that code which uses the classes adds no errors of its own.
    if (repository != null && !findings.awaitsTypes()) {
      List<Tool> tools = linker.toolsOf(repository);
      for (SourceFile file : SourceFile.allOf(repository, tools, findings.errorCount() > 0)) {
        write(file, work.type, repository.origin(), findings);
      }
      tools.forEach(tool -> written.add(tool.name()));
    }
  }

  private void write(SourceFile file, TypeElement repository, Origin origin, Findings findings) {
    try (Writer out =
        processingEnv.getFiler().createSourceFile(file.name(), repository).openWriter()) {
      out.write(file.text());
    } catch (FilerException e) {
      findings.add(Problem.NAME_TAKEN, origin, file.name());
    } catch (IOException e) {
      throw new UncheckedIOException("Can't write " + file.name() + ": " + e.getMessage(), e);
    }
  }
}
