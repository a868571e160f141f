package dev.pagewright.processor.internal.model;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.List;

/**
 * A call to the repository that is being written, as a paging framework sees it. The code around it
 * has the variable {@code arguments}, and those of {@link Paging#variables}.
 */
public interface CallSite {
  /** Returns the method that is called. */
  Method method();

  String toolName();

  Paging paging();

  /** Returns the row of a method that returns a source. */
  StoredRow storedRow();

  /** Returns the further fields of that row on which relations are matched. */
  List<FieldPath> storedLinks();

  /** Returns whether the call asks a method that is read by key for the row at {@code offset}. */
  boolean isProbe();

  /** Returns the most rows to fetch, as an {@code int}. */
  default CodeBlock limit() {
    return CodeBlock.of(paging() instanceof Paging.Numbered ? "pageSize" : "limit");
  }

  /** Returns the variable that holds a filter parameter's value. */
  CodeBlock variable(Parameter parameter);

  /** Returns the batch of the rows in the variable {@code fetched}. */
  CodeBlock batch();

  /** Adds a method to the generated file, once, and returns the name to call it by. */
  CodeBlock helper(MethodSpec.Builder method);
}
