package dev.pagewright.processor.internal.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.Repository;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes {@code <Repository>Server}. */
final class ServerClass {
  private ServerClass() {}

  static TypeSpec of(Repository repository, Repository.Server server, boolean hasTools) {
    List<CodeBlock> arguments =
        List.of(
            Code.string(server.name()),
            Code.string(server.version()),
            CodeBlock.of("$T::new", repository.name()),
            hasTools
                ? CodeBlock.of("$T::of", repository.generated("Tools"))
                : CodeBlock.of("unused -> $T.of()", Api.TOOL_SET),
            CodeBlock.of("args"));
    TypeSpec.Builder type =
        Code.staticClass(repository.generated("Server"))
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc("The MCP server for the tools of {@link $T}.\n", repository.name())
            .addMethod(
                MethodSpec.methodBuilder("main")
                    .addJavadoc("Serves stdio, or runs a command.\n\n")
                    .addJavadoc(
                        "@param args the command and its options; {@code --help} lists them\n")
                    .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                    .addParameter(String[].class, "args")
                    .addCode("$T.launch($L);\n", Api.LAUNCHER, Code.argumentLines(arguments))
                    .build());
    if (repository.deprecated()) {
      type.addAnnotation(Code.suppress("deprecation", "removal"));
    }
    return type.build();
  }
}
