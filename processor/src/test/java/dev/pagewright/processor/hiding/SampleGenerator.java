package dev.pagewright.processor.hiding;

import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.FormatMethod;
import dev.pagewright.processor.hiding.Property.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Makes up row types. Without its annotations, Jackson would write each planted value, so one that
 * it leaves out is hidden by them.
 */
final class SampleGenerator {
  private static final int MAX_DEPTH = 2;
  private static final List<String> NAMES =
      List.of("homeAddress", "seatNumber", "sku", "issueNo", "userID", "line2Text", "rawURLPath");

  private final Dice dice;
  private final Annotator annotator;
  private final List<String> planted = new ArrayList<>();
  private final StringBuilder types = new StringBuilder();
  private int typeCount;

  private SampleGenerator(long seed) {
    dice = new Dice(seed);
    annotator = new Annotator(dice);
  }

  static Sample generate(long seed) {
    SampleGenerator generator = new SampleGenerator(seed);
    Value row = generator.object(0);
    String source =
        """
        package samples;

        import com.fasterxml.jackson.annotation.*;
        import dev.pagewright.annotations.*;
        import java.util.*;
        import masks.Masks.*;
        import tools.jackson.databind.annotation.*;

        public class Seed%d {
        %s
        @PaginatedTool
        public List<%s> rows() { return List.of(%s); }
        }
        """
            .formatted(seed, generator.types, row.type(), row.expression());
    return new Sample("samples.Seed" + seed, source, generator.planted);
  }

  private String text() {
    planted.add("planted" + planted.size() + "x");
    return '"' + planted.get(planted.size() - 1) + '"';
  }

  private String number() {
    planted.add(Long.toString(7_654_321_000L + planted.size()));
    return planted.get(planted.size() - 1) + "L";
  }

  private String newType() {
    return "T" + typeCount++;
  }

  @FormatMethod
  private void declare(String format, Object... arguments) {
    types.append(format.formatted(arguments)).append('\n');
  }

  private Value value(int depth) {
    Value value;
    if (depth < MAX_DEPTH && dice.percent(30)) {
      value = dice.percent(30) ? special(depth + 1) : object(depth + 1);
    } else {
      value = dice.percent(15) ? new Value("Long", number()) : new Value("String", text());
    }
    for (int chance = value.names().isEmpty() ? 10 : 40; dice.percent(chance); chance = 15) {
      value = container(value);
    }
    return value;
  }

  private Value container(Value item) {
    List<String> suited = new ArrayList<>(item.suited());
    suited.removeIf(annotation -> annotation.contains("Unwrapped") || annotation.contains("Any"));
    suited.replaceAll(
        annotation ->
            annotation.replace("(as =", "(contentAs =").replace("As(value", "As(content"));
    if (dice.percent(25)) {
      suited.add(
          dice.pick(
              "@JsonSerialize(contentUsing = Stars.class)",
              "@JsonSerialize(contentConverter = ToStars.class)",
              "@JsonInclude(content = JsonInclude.Include.CUSTOM, contentFilter = Nothing.class)"));
    }
    String type = item.type();
    String value = item.expression();
    int kind = dice.below(type.contains("<") ? 4 : 5);
    if (kind == 0) {
      suited.add(dice.pick("@JsonAnyGetter", "@JsonSerialize(keyUsing = StarKeys.class)"));
      String map = "Map.<String, %s>of(%s, %s)".formatted(type, text(), value);
      return new Value("Map<String, " + type + ">", map, item.names(), suited);
    }
    if (kind == 4) {
      return new Value(type + "[]", "new " + type + "[] {" + value + "}", item.names(), suited);
    }
    String holder = List.of("List", "Set", "Optional").get(kind - 1);
    String factory = holder.equals("Optional") ? "Optional.<%s>of(%s)" : singleton(holder);
    return new Value(
        holder + "<" + type + ">", factory.formatted(type, value), item.names(), suited);
  }

  private static String singleton(String holder) {
    return "Collections.<%s>singleton" + (holder.equals("List") ? "List" : "") + "(%s)";
  }

  /** Returns a value of a type that has one way of its own to hide things. */
  private Value special(int depth) {
    String type = newType();
    return switch (dice.below(7)) {
      case 0 -> {
        Value inner = value(depth);
        String mask = dice.pick("", "", "@JsonSerialize(using = Stars.class) ");
        declare(
            "public record %s(@JsonValue %s%s shown, String rest) {}", type, mask, inner.type());
        String made = "new %s(%s, %s)".formatted(type, inner.expression(), text());
        yield new Value(type, made, inner.names(), List.of());
      }
      case 1, 2 -> identified(type);
      case 3 -> {
        declare("public interface %sApi { String getName(); }", type);
        boolean onType = dice.percent(40);
        List<String> narrowing =
            List.of(
                "@JsonSerialize(as = " + type + "Api.class)",
                "@JsonSerializeAs(value = " + type + "Api.class)");
        declare(
            "%s public static class %s implements %2$sApi { public String getName() { return %s; }"
                + " public String getRest() { return %s; } }",
            onType ? dice.pick(narrowing) : "", type, text(), text());
        yield new Value(type, "new " + type + "()", List.of("rest"), narrowing);
      }
      case 4 -> {
        declare(
            "@JsonSerialize(using = StarsIfSensitive.class) public record %s(String digits) {}",
            type);
        yield new Value(type, "new " + type + "(" + text() + ")", "@Sensitive");
      }
      case 5 -> {
        declare("public record %s(String name, @JsonView(Staff.class) String rest) {}", type);
        String made = "new %s(%s, %s)".formatted(type, text(), text());
        yield new Value(dice.pick(type, "Object"), made, "@JsonApplyView(Public.class)");
      }
      default -> {
        Value inner = object(depth);
        yield new Value("Object", inner.expression(), inner.names(), List.of());
      }
    };
  }

  private Value identified(String type) {
    String byId = "@JsonIdentityReference(alwaysAsId = true)";
    String info =
        dice.percent(85)
            ? "@JsonIdentityInfo(generator = ObjectIdGenerators.PropertyGenerator.class, property = \"id\")"
            : "@JsonIdentityInfo(generator = ObjectIdGenerators.IntSequenceGenerator.class)";
    boolean onType = dice.percent(75);
    declare(
        "%s %s public static class %s { public long id = %s; public String name = %s; }",
        onType ? info : "", onType && dice.percent(25) ? byId : "", type, number(), text());
    String reference = onType ? byId : byId + " " + info;
    return new Value(type, "new " + type + "()", reference, reference, "@JsonIdentityReference");
  }

  private Value object(int depth) {
    boolean isRecord = dice.percent(45);
    boolean hasSupertype = dice.percent(40);
    List<String> unused = new ArrayList<>(NAMES);
    List<Property> properties = new ArrayList<>();
    for (int count = 2 + dice.below(3); count > 0; count--) {
      String name = unused.remove(dice.below(unused.size()));
      Property property = new Property(name, value(depth), sites(isRecord, hasSupertype));
      annotator.annotate(property, isRecord);
      properties.add(property);
    }
    Naming naming = annotator.naming();
    List<String> names = new ArrayList<>();
    for (Property property : properties) {
      // A list that has the Java name of a renamed property does not name it.
      boolean byJavaName = !naming.equals(Naming.CUSTOM) && dice.percent(15);
      names.add(byJavaName ? property.name : property.jsonName(naming));
    }
    String type = newType();
    String declared = type;
    String annotations = annotator.onType(names);
    String parent = "";
    if (hasSupertype) {
      boolean namedAbove = dice.percent(50);
      String above = annotator.onType(names) + (namedAbove ? naming.annotation() : "");
      parent = supertype(type, above, properties, isRecord);
      annotations += namedAbove ? "" : naming.annotation();
      declared = dice.percent(65) ? type + "Base" : type;
    } else {
      annotations += naming.annotation();
    }
    String arguments = each(properties, property -> property.value.expression(), ", ");
    String made =
        isRecord
            ? record(annotations, type, parent, properties)
            : bean(annotations, type, parent, properties);
    List<String> suited = List.of("@JsonUnwrapped(prefix = \"" + type + "_\")");
    return new Value(declared, made + "(" + arguments + ")", names, suited);
  }

  private List<Site> sites(boolean isRecord, boolean hasSupertype) {
    List<Site> sites = new ArrayList<>(List.of(Site.FIELD));
    if (hasSupertype && dice.percent(80)) {
      sites.add(Site.OVERRIDDEN);
    }
    if (isRecord ? dice.percent(20) : sites.size() > 1 || dice.percent(75)) {
      sites.add(Site.GETTER);
    }
    if (!isRecord && dice.percent(40)) {
      sites.add(Site.SETTER);
    }
    if (!isRecord && dice.percent(30)) {
      sites.add(Site.PARAMETER);
    }
    return sites;
  }

  /** Declares a supertype that is sealed, lists its subtype or is open, and returns the clause. */
  private String supertype(
      String type, String annotations, List<Property> properties, boolean ofRecord) {
    boolean isInterface = ofRecord || dice.percent(50);
    String listing = "@JsonSubTypes(@JsonSubTypes.Type(" + type + ".class)) ";
    String accessors =
        each(
            properties.stream().filter(property -> property.has(Site.OVERRIDDEN)).toList(),
            property ->
                "  %spublic abstract %s %s();\n"
                    .formatted(
                        property.at(Site.OVERRIDDEN),
                        property.value.type(),
                        ofRecord ? property.name : "get" + property.stem()),
            "");
    declare(
        "%s%s %s %sBase {\n%s}",
        annotations,
        dice.pick("public sealed", listing + "public", "public"),
        isInterface ? "interface" : "abstract static class",
        type,
        accessors);
    return (isInterface ? " implements " : " extends ") + type + "Base";
  }

  private String record(String annotations, String type, String parent, List<Property> properties) {
    String accessors =
        each(
            properties.stream().filter(property -> property.has(Site.GETTER)).toList(),
            property ->
                "  %spublic %s() { return %s; }\n"
                    .formatted(property.at(Site.GETTER), property.declaration(), property.name),
            "");
    String components =
        each(
            properties, property -> "\n  " + property.at(Site.FIELD) + property.declaration(), ",");
    declare("%spublic record %s(%s)%s {\n%s}", annotations, type, components, parent, accessors);
    return "new " + type;
  }

  private String bean(String annotations, String type, String parent, List<Property> properties) {
    StringBuilder body = new StringBuilder();
    properties.forEach(property -> body.append(members(property)));
    String parameters =
        each(properties, property -> property.at(Site.PARAMETER) + property.declaration(), ", ");
    String made = "new " + type;
    if (dice.percent(20)) {
      String names = each(properties, property -> property.name, ", ");
      body.append(
          "  @JsonCreator public static %s of(%s) { return new %1$s(%s); }\n"
              .formatted(type, parameters, names));
      parameters = each(properties, Property::declaration, ", ");
      made = type + ".of";
    } else {
      body.append(dice.pick("  @JsonCreator", ""));
    }
    body.append(
        "  public %s(%s) { %s }\n"
            .formatted(
                type,
                parameters,
                each(properties, property -> "this.%s = %1$s;".formatted(property.name), " ")));
    declare("%spublic static final class %s%s {\n%s}", annotations, type, parent, body);
    return made;
  }

  private String members(Property property) {
    String type = property.value.type();
    boolean hasGetter = property.has(Site.GETTER);
    String modifiers =
        hasGetter ? dice.pick("private", "private", "private transient", "public") : "public";
    StringBuilder members = new StringBuilder();
    members.append(
        "  %s%s %s;\n".formatted(property.at(Site.FIELD), modifiers, property.declaration()));
    if (hasGetter) {
      members.append(
          "  %spublic %s get%s() { return %s; }\n"
              .formatted(property.at(Site.GETTER), type, property.stem(), property.name));
    }
    if (property.has(Site.SETTER)) {
      String name = dice.percent(20) ? property.name : "set" + property.stem();
      members.append(
          "  %spublic void %s(%s value) {}\n".formatted(property.at(Site.SETTER), name, type));
    }
    if (dice.percent(5)) {
      // Another member that takes the property's name, and with it its place or its annotations.
      String name = "@JsonProperty(\"" + property.name + "\") ";
      members.append(
          dice.percent(50)
              ? "  %spublic String %sInstead() { return \"***\"; }\n".formatted(name, property.name)
              : "  %s@Starred public void put%s(%s value) {}\n"
                  .formatted(name, property.stem(), type));
    }
    return members.toString();
  }

  private static String each(
      List<Property> properties, Function<Property, String> text, String separator) {
    return properties.stream().map(text).collect(joining(separator));
  }
}
