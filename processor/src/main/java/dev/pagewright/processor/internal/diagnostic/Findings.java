package dev.pagewright.processor.internal.diagnostic;

import dev.pagewright.processor.internal.model.Origin;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Collects what is wrong with one repository, to be printed in one place. */
public final class Findings {
  private final Set<Finding> findings = new LinkedHashSet<>();
  private int errors;

  /** One message, and where it stands. */
  public record Finding(Problem problem, Origin origin, String message) {}

  /** Adds the problem's message, filled with the arguments, unless the user suppresses it. */
  public void add(Problem problem, Origin origin, Object... arguments) {
    Severity severity = problem.severity();
    if (severity != Severity.ERROR && origin.suppresses(problem.tag())) {
      return;
    }
    if (severity == Severity.ERROR || severity == Severity.DOUBT) {
      errors++;
    }
    findings.add(new Finding(problem, origin.place(), problem.message(arguments)));
  }

  /**
   * Runs one step of the processor. If it fails, that is an error on what it was working on, and
   * the compiler goes on with the rest.
   */
  public void attempt(String subject, Origin origin, Runnable step) {
    try {
      step.run();
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      add(Problem.FAILURE, origin, subject, describe(e));
    }
  }

  private static String describe(Throwable failure) {
    return Stream.of(failure.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith("dev.pagewright."))
        .findFirst()
        .map(frame -> failure + ", at " + frame)
        .orElse(failure.toString());
  }

  /** Returns how often an error was added, so that a step can tell whether it added one. */
  public int errorCount() {
    return errors;
  }

  /** Returns whether a later round, with more types, may find otherwise. */
  public boolean awaitsTypes() {
    return findings.stream().anyMatch(finding -> finding.problem() == Problem.UNRESOLVED_TYPE);
  }

  public List<Finding> all() {
    return List.copyOf(findings);
  }
}
