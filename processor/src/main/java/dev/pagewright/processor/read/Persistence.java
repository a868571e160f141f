package dev.pagewright.processor.read;

import java.util.Set;

/** What the annotations of JPA and its kin say about a property. */
final class Persistence {
  private static final Set<String> IDS = Set.of("Id", "EmbeddedId", "MongoId");
  private static final Set<String> ASSOCIATIONS =
      Set.of("OneToOne", "ManyToOne", "OneToMany", "ManyToMany", "ElementCollection");

  private Persistence() {}

  static boolean isId(Annotations property) {
    return property.hasNamed(IDS);
  }

  static boolean isLazy(Annotations property) {
    for (AnnotationUse use : property.all()) {
      if (ASSOCIATIONS.contains(use.simpleName())) {
        // JPA's default is spelled out, as a class from a jar may come without JPA's own classes.
        return use.written("fetch") == null
            ? !use.simpleName().endsWith("ToOne")
            : use.string("fetch").equals("LAZY");
      }
    }
    return false;
  }
}
