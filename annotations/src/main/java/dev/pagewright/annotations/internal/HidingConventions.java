package dev.pagewright.annotations.internal;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The ways in which applications hide a member from their own answers, beside {@code transient}.
 * Annotations are known by their canonical names, so that no library is needed, and the processor
 * and the engine go by the same table.
 */
public final class HidingConventions {
  /** The attributes of one annotation, with their defaults. */
  @FunctionalInterface
  public interface Attributes {
    /**
     * Returns an attribute's values as text, or none if there is no such attribute. An enum
     * constant is given by its name, and a class by its canonical name.
     */
    List<String> valuesOf(String attribute);
  }

  private record Convention(Pattern annotation, Predicate<Attributes> holds) {}

  private static final String JACKSON =
      "(com.fasterxml.jackson.annotation|org.codehaus.jackson.annotate).";
  private static final String FASTJSON = "com.alibaba.fastjson2?.annotation.";
  private static final String GSON = "com.google.gson.annotations.";
  private static final String JSONB = "(javax|jakarta).json.bind.annotation.";
  private static final String JAXB = "(javax|jakarta).xml.bind.annotation.";

  private static final List<Convention> HIDING =
      List.of(
          unless(JACKSON + "JsonIgnore", "value", "false"),
          always(JACKSON + "JsonBackReference"),
          when(JACKSON + "JsonProperty", "access", "WRITE_ONLY"),
          unless("java.beans.Transient", "value", "false"),
          when(GSON + "Expose", "serialize", "false"),
          always(JSONB + "JsonbTransient"),
          always(JAXB + "XmlTransient"),
          when(FASTJSON + "JSONField", "serialize", "false"),
          when("com.squareup.moshi.Json", "ignore", "true"),
          when("com.dslplatform.json.JsonAttribute", "ignore", "true"),
          unless("io.avaje.jsonb.Json.Ignore", "serialize", "true"),
          when("org.apache.struts2.json.annotations.JSON", "serialize", "false"),
          when("flexjson.JSON", "include", "false"),
          always("org.apache.johnzon.mapper.JohnzonIgnore"),
          always("com.thoughtworks.xstream.annotations.XStreamOmitField"),
          always("cn.hutool.core.annotation.PropIgnore"),
          always("kotlinx.serialization.Transient"));

  private static final List<Convention> CHOOSING =
      List.of(
          unless(GSON + "Expose", "serialize", "false"),
          when(JAXB + "XmlAccessorType", "value", "NONE"));

  private static final List<Convention> CHOSEN =
      List.of(always(GSON + "Expose"), always(JAXB + "Xml(Element.*|Attribute|Value|Any.*)"));

  private static final List<Convention> REWRITING =
      List.of(
          withOwnClass(FASTJSON + "JSONField", "serializeUsing"),
          withOwnClass(FASTJSON + "JSONField", "writeUsing"),
          withOwnClass(GSON + "JsonAdapter", "value"),
          withOwnClass(JSONB + "JsonbType(Serializer|Adapter)", "value"),
          withOwnClass(JAXB + "adapters.XmlJavaTypeAdapter", "value"));

  /** Words in an annotation's name that speak of the value, whichever library it is from. */
  private static final Pattern PROTECTS =
      Pattern.compile(
          "(?<![a-z])(?<!(?:case|not|non|no|bit|net|subnet)_)"
              + "(?:(?:de)?sensiti[vsz]|(?:en|de)?crypt|cipher|mask|redact|obfuscat|anonymi[sz]|censor"
              + "|pseudonym|scrub|confidential|classified|privacy|personal|secre[tc]|secure|restricted"
              + "|(?:pii|phi|pci|gdpr)(?![a-z])|(?:pre|post)_authorize|roles_allowed|deny_all"
              + "|admin_only|read_permission|requires_(?:role|permission)|write_only|jsonb_visibility)");

  /** Words that leave open what the member is kept out of: an answer, or just a table or a log. */
  private static final Pattern OMITS =
      Pattern.compile(
          "(?<![a-z])(?:hid(?:e|den)|invisible|ignored?|excluded?|omit(?:ted)?|skip|transient"
              + "|internal|private|(?:no|not|non|never)_(?:seriali[sz]|expos|json)[a-z]*)(?![a-z])");

  private static final Pattern OMITS_ELSEWHERE =
      Pattern.compile(
          "(?<![a-z])(?:case|null|empty|string|equals|hash|builder|column|table|db|sql|bson|index"
              + "|excel|csv|diff|audit|coverage|validation|warnings?|owned)(?![a-z])");

  /** Libraries of which {@link #HIDING} has every annotation that keeps a value out of answers. */
  private static final Pattern WELL_KNOWN =
      Pattern.compile(
          "(java|javax|jakarta|jdk|kotlin|groovy|lombok|android|androidx|springfox|dev.pagewright"
              + "|(com.fasterxml|tools|org.codehaus).jackson|io.(swagger|micronaut|ebean|avaje|realm)"
              + "|org.(springframework|hibernate|eclipse.persistence|jetbrains|immutables|javers|jooq"
              + "|mapstruct|apache.ibatis|apache.commons|apiguardian|neo4j|mongodb)|dev.morphia"
              + "|com.(baomidou|mybatisflex|querydsl|datastax|amazonaws)|software.amazon)\\..*");

  private HidingConventions() {}

  /** Returns whether this annotation on a field, an accessor or a component hides the member. */
  public static boolean hides(String annotation, Attributes attributes) {
    return anyHolds(HIDING, annotation, attributes);
  }

  /**
   * Returns whether this annotation on a class hides the member of that name. Jackson's lists are
   * not here, as their names depend on its naming strategies.
   */
  public static boolean hidesMember(String annotation, Attributes attributes, String member) {
    if (!annotation.matches(FASTJSON + "JSONType")) {
      return false;
    }
    List<String> included = attributes.valuesOf("includes");
    return attributes.valuesOf("ignores").stream().anyMatch(member::equalsIgnoreCase)
        || (!included.isEmpty() && included.stream().noneMatch(member::equalsIgnoreCase));
  }

  /**
   * Returns whether this annotation, on a class or on any of its members, suggests that only the
   * members that are {@linkplain #isChosen chosen} are shown.
   */
  public static boolean showsOnlyChosen(String annotation, Attributes attributes) {
    return anyHolds(CHOOSING, annotation, attributes);
  }

  public static boolean isChosen(String annotation, Attributes attributes) {
    return anyHolds(CHOSEN, annotation, attributes);
  }

  /**
   * Returns whether this annotation has a library other than Jackson write the member through the
   * application's own code. That is how text gets masked, but also how a date gets its format.
   */
  public static boolean rewrites(String annotation, Attributes attributes) {
    return anyHolds(REWRITING, annotation, attributes);
  }

  /** Returns whether the name of an annotation that we don't know suggests hiding or masking. */
  public static boolean suggestsHiding(String annotation) {
    if (HIDING.stream().anyMatch(known -> known.annotation().matcher(annotation).matches())) {
      return false;
    }
    String words = SecretNames.words(annotation.substring(annotation.lastIndexOf('.') + 1));
    return PROTECTS.matcher(words).find()
        || (OMITS.matcher(words).find()
            && !OMITS_ELSEWHERE.matcher(words).find()
            && !WELL_KNOWN.matcher(annotation).matches());
  }

  private static boolean anyHolds(List<Convention> table, String annotation, Attributes values) {
    return table.stream()
        .anyMatch(
            row -> row.annotation().matcher(annotation).matches() && row.holds().test(values));
  }

  private static Convention always(String annotation) {
    return new Convention(Pattern.compile(annotation), attributes -> true);
  }

  private static Convention when(String annotation, String attribute, String value) {
    return new Convention(Pattern.compile(annotation), a -> a.valuesOf(attribute).contains(value));
  }

  private static Convention unless(String annotation, String attribute, String value) {
    return new Convention(Pattern.compile(annotation), a -> !a.valuesOf(attribute).contains(value));
  }

  /**
   * The default of such an attribute is {@code Void}, and the libraries' own classes only spell.
   */
  private static Convention withOwnClass(String annotation, String attribute) {
    return new Convention(
        Pattern.compile(annotation),
        a ->
            a.valuesOf(attribute).stream()
                .anyMatch(type -> !type.matches("(javax?|jakarta|com.alibaba.fastjson2?)\\..*")));
  }
}
