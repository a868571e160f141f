package dev.pagewright.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.pagewright.annotations.internal.Contract;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Repository;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.schema.Listings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/**
 * Writes {@code <Repository>Tools}: its factory, the tools, their envelope, row writers and
 * schemas.
 */
final class ToolsClass {
  private ToolsClass() {}

  static TypeSpec of(Repository repository, List<Tool> tools) {
    ClassName name = repository.generated("Tools");
    NestedNames nested = new NestedNames(name, repository, tools);
    Adapters adapters = new Adapters(nested);
    WriterClasses writers = new WriterClasses(nested, adapters);
    TypeSpec.Builder type =
        Code.staticClass(name).addJavadoc("The MCP tools of {@link $T}.\n", repository.name());
    if (repository.isPublic()) {
      type.addModifiers(Modifier.PUBLIC);
    }
    if (repository.deprecated() || tools.stream().anyMatch(Tool::usesDeprecated)) {
      type.addAnnotation(Code.suppress("deprecation", "removal"));
    }
    ClassName envelope = nested.allocate("Answers");
    List<CodeBlock> instances = new ArrayList<>();
    List<TypeSpec> schemaClasses = new ArrayList<>();
    for (Tool tool : tools) {
      ClassName toolClass = nested.allocate(Names.pascalCase(tool.name()));
      SchemaClass schemas =
          new SchemaClass(nested.allocate(toolClass.simpleName() + "Schemas"), Listings.of(tool));
      type.addType(
          new ToolClass(repository, tool, schemas, adapters).write(toolClass, writers, envelope));
      schemaClasses.add(schemas.write());
      instances.add(CodeBlock.of("new $T(repository)", toolClass));
    }
    MethodSpec.Builder factory =
        MethodSpec.methodBuilder("of")
            .addJavadoc("Binds the tools to a repository.\n\n")
            .addJavadoc("@param repository the object whose methods the tools call\n")
            .addJavadoc("@return the tools, to serve, to mount or to call in a test\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(Api.TOOL_SET)
            .addParameter(repository.type(), "repository")
            .addCode(
                "$T.requireContract($L, $T.class);\n",
                Api.GENERATED_TOOL,
                Contract.VERSION,
                repository.name())
            .addCode("$T.requireNonNull(repository, \"repository\");\n", Objects.class)
            .addCode("return $T.of($L);\n", Api.TOOL_SET, Code.argumentLines(instances));
    if (repository.inNamedModule()) {
      // Otherwise a module that exports the package would need "requires transitive".
      factory.addAnnotation(Code.suppress("exports"));
    }
    return type.addMethod(factory.build())
        .addType(EnvelopeClass.write(envelope))
        .addTypes(writers.all())
        .addTypes(adapters.all())
        .addTypes(schemaClasses)
        .build();
  }
}
