package dev.pagewright.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Repository;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Reads repositories. One reader serves one round, as elements do not outlive their round. */
public final class RepositoryReader {
  private final ProcessingEnvironment environment;
  private final Sources sources;
  private final Lazy<Boolean> snakeCaseColumns;
  private final Map<PackageElement, Home> homes = new HashMap<>();

  /** What the repositories of one package share. */
  private record Home(Mirrors mirrors, ValueTypeReader values, Set<String> classNames) {}

  public RepositoryReader(ProcessingEnvironment environment, Sources sources) {
    this.environment = environment;
    this.sources = sources;
    this.snakeCaseColumns = new Lazy<>(() -> ColumnNaming.isSnakeCase(environment));
  }

  /** Returns the qualified names of the round's classes that have tools or are servers. */
  public static Set<String> namesIn(RoundEnvironment round) {
    Set<String> names = new LinkedHashSet<>();
    Set<Class<? extends Annotation>> ours = new HashSet<>(LinkReader.ANNOTATIONS);
    ours.addAll(List.of(PaginatedTool.class, ToolServer.class));
    for (Element element : round.getElementsAnnotatedWithAny(ours)) {
      Element owner = element instanceof TypeElement ? element : element.getEnclosingElement();
      if (owner instanceof TypeElement type) {
        names.add(type.getQualifiedName().toString());
      }
    }
    return names;
  }

  /** Returns whether the round brings a {@code @Relation} or a {@code @Define}. */
  public static boolean hasLinks(RoundEnvironment round) {
    return !round.getElementsAnnotatedWithAny(LinkReader.ANNOTATIONS).isEmpty();
  }

  /** Returns the repository with the tools that could be read, or null if it can't be used. */
  public @Nullable Repository read(TypeElement type, Findings findings) {
    Elements elements = environment.getElementUtils();
    Home home = homes.computeIfAbsent(elements.getPackageOf(type), this::homeOf);
    Mirrors mirrors = home.mirrors();
    Origin origin = mirrors.originOf(type);
    String invisible = mirrors.invisiblePart(type.asType());
    if (invisible != null) {
      findings.add(Problem.INACCESSIBLE_TYPE, origin, invisible);
      return null;
    }
    String awaited = mirrors.awaitedBy(type);
    if (awaited != null) {
      findings.add(Problem.UNRESOLVED_TYPE, origin, type.getSimpleName(), awaited);
      return null;
    }
    Stream.concat(Stream.of(type), ElementFilter.methodsIn(type.getEnclosedElements()).stream())
        .forEach(each -> new LinkReader(each, mirrors, origin).checkPlace(findings));
    MethodIndex methods = new MethodIndex(mirrors, type);
    ToolReader reader =
        new ToolReader(mirrors, home.values(), snakeCaseColumns, type, methods, findings);
    List<ToolDeclaration> annotated = new ArrayList<>();
    boolean isTool = Annotations.on(type).get(PaginatedTool.class) != null;
    if (isTool) {
      Stream.ofNullable(new PagedFindAll(mirrors, type, methods, findings).find())
          .forEach(annotated::add);
    }
    methods.tools().stream().map(ToolDeclaration::of).forEach(annotated::add);
    List<DeclaredTool> tools = new ArrayList<>();
    for (ToolDeclaration declaration : annotated) {
      findings.attempt(
          declaration.method().getSimpleName() + "()",
          mirrors.originOf(declaration.annotated()).or(origin),
          () -> Stream.ofNullable(reader.read(declaration)).forEach(tools::add));
    }
    ModuleElement module = elements.getModuleOf(type);
    return new Repository(
        ClassName.get(type),
        TypeNames.of(type.asType()),
        isPublic(type),
        module != null && !module.isUnnamed(),
        mirrors.isDeprecated(type.asType()),
        home.classNames(),
        tools,
        server(type, isTool || !annotated.isEmpty(), mirrors, findings),
        origin);
  }

  private Home homeOf(PackageElement home) {
    Mirrors mirrors = new Mirrors(environment, sources, home);
    Set<String> classNames = new HashSet<>();
    for (Element neighbour : home.getEnclosedElements()) {
      classNames.add(neighbour.getSimpleName().toString());
    }
    return new Home(mirrors, new ValueTypeReader(mirrors), classNames);
  }

  private static boolean isPublic(@Nullable Element type) {
    return !(type instanceof TypeElement)
        || (type.getModifiers().contains(Modifier.PUBLIC) && isPublic(type.getEnclosingElement()));
  }

  private static Repository.@Nullable Server server(
      TypeElement type, boolean hasTools, Mirrors mirrors, Findings findings) {
    AnnotationUse server = Annotations.on(type).get(ToolServer.class);
    if (server == null) {
      return null;
    }
    Origin origin = mirrors.originOf(type);
    String className = type.getSimpleName().toString();
    if (server.isUnresolved()) {
      findings.add(Problem.UNRESOLVED_TYPE, origin, "@ToolServer", "a constant");
    } else if (!mirrors.isConstructible(type, 0) || !type.getTypeParameters().isEmpty()) {
      findings.add(Problem.SERVER_NOT_CONSTRUCTIBLE, origin, className);
    } else if (!hasTools && !mirrors.isA(type.asType(), "dev.pagewright.runtime.ServerSetup")) {
      findings.add(Problem.SERVER_WITHOUT_TOOLS, origin, className);
    } else {
      String name = Names.firstOf(server.string("name").strip(), Names.snakeCase(className));
      return new Repository.Server(name, server.string("version"));
    }
    return null;
  }
}
