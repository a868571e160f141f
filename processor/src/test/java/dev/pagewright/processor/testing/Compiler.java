package dev.pagewright.processor.testing;

import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The compilers that users build with. javac is that of the JDK which runs the tests. */
public enum Compiler {
  JAVAC,
  ECJ;

  JavaCompiler create() {
    return this == JAVAC ? ToolProvider.getSystemJavaCompiler() : new EclipseCompiler();
  }

  List<String> options() {
    // The "processing" lint is about other people's annotations, which no processor here claims.
    return this == JAVAC
        ? List.of("-Xlint:all,-processing", "-Xmaxerrs", "1000")
        : List.of("-17", "-warn:-unused,warningToken", "-maxProblems", "1000");
  }
}
