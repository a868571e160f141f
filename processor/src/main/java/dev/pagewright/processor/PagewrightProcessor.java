package dev.pagewright.processor;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.pagewright.annotations.PaginatedTool;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Writes {@code <Repository>Tools} and {@code <Repository>Server} for annotated repositories. */
@AutoService(Processor.class)
public final class PagewrightProcessor extends AbstractProcessor {
  private final Sources sources = new Sources();

  /** By name, since an element is valid only in its own round. */
  private final Set<String> waiting = new LinkedHashSet<>();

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
    RepositoryReader reader = new RepositoryReader(processingEnv, sources);
    for (String name : List.copyOf(waiting)) {
      TypeElement type = requireNonNull(processingEnv.getElementUtils().getTypeElement(name), name);
      Findings findings = new Findings();
      findings.attempt(
          type.getSimpleName().toString(),
          ElementOrigin.of(type),
          () -> generate(type, reader, findings));
      if (!findings.awaitsTypes() || round.processingOver()) {
        waiting.remove(name);
        findings
            .all()
            .forEach(finding -> ElementOrigin.print(finding, processingEnv.getMessager()));
      }
    }
    return true;
  }

  private void generate(TypeElement type, RepositoryReader reader, Findings findings) {
    Repository repository = reader.read(type, findings);
    if (repository == null) {
      return;
    }
    List<Tool> tools = RepositoryChecker.check(repository, findings);
    // Even after errors, so that code which uses the classes adds no errors of its own.
    if (!findings.awaitsTypes()) {
      for (SourceFile file : SourceFile.allOf(repository, tools, findings.errorCount() > 0)) {
        write(file, type, repository.origin(), findings);
      }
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
