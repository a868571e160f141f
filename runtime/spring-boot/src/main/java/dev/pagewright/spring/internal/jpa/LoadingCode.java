package dev.pagewright.spring.internal.jpa;

import dev.pagewright.sql.internal.bytecode.PlainAccess;
import jakarta.persistence.metamodel.Attribute;
import jakarta.persistence.metamodel.ManagedType;
import jakarta.persistence.metamodel.PluralAttribute;
import jakarta.persistence.metamodel.SingularAttribute;
import jakarta.persistence.metamodel.Type;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.hibernate.Session;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.engine.spi.SessionImplementor;
import org.hibernate.event.spi.EventEngine;
import org.hibernate.event.spi.EventType;
import org.hibernate.jpa.event.spi.CallbackType;
import org.jspecify.annotations.Nullable;

/**
 * Finds the application's own code on the way from an entity's column to the value of its field.
 */
final class LoadingCode {
  private LoadingCode() {}

  /**
   * Returns such code as a message names it, or null if there is none.
   *
   * @param attribute a dotted path, with a step for each of those in {@code accessor}
   */
  static @Nullable String between(
      ManagedType<?> owner, String attribute, String accessor, Session session) {
    String[] attributes = attribute.split("\\.", 2);
    String[] accessors = accessor.split("\\.", 2);
    String code = inOneStep(owner, attributes[0], accessors[0], session);
    if (code != null || attributes.length == 1) {
      return code;
    }
    Attribute<?, ?> holder = owner.getAttribute(attributes[0]);
    Type<?> held =
        holder instanceof PluralAttribute<?, ?, ?> list
            ? list.getElementType()
            : ((SingularAttribute<?, ?>) holder).getType();
    boolean isReference = holder.isAssociation() && !holder.isCollection();
    return held instanceof ManagedType<?> inner && (isReference || !hasSubtypes(inner, session))
        ? between(inner, attributes[1], accessors[1], session)
        : "the type of " + attributes[0];
  }

  private static boolean hasSubtypes(ManagedType<?> type, Session session) {
    return session.getMetamodel().getManagedTypes().stream()
        .map(ManagedType::getJavaType)
        .anyMatch(
            other -> other != type.getJavaType() && type.getJavaType().isAssignableFrom(other));
  }

  private static @Nullable String inOneStep(
      ManagedType<?> entity, String attribute, String accessor, Session session) {
    Class<?> type = entity.getJavaType();
    Field shown = PlainAccess.fieldBehind(type, accessor);
    if (shown == null || (type.isRecord() && !PlainAccess.isKeptByConstructor(type, shown))) {
      return type.getSimpleName() + "." + accessor;
    }
    boolean isLoaded = false;
    for (Attribute<?, ?> each : entity.getAttributes()) {
      boolean isOwn = each.getName().equals(attribute);
      // Under property access the member is the getter, and Hibernate calls its setter.
      if (each.getJavaMember() instanceof Method getter) {
        String setter = PlainAccess.setterOf(getter);
        if (!(isOwn
            ? PlainAccess.isSetter(type, setter, shown)
            : PlainAccess.leavesAlone(type, setter, shown))) {
          return "the setter of " + type.getSimpleName() + "." + each.getName();
        }
        isLoaded |= isOwn;
      } else {
        isLoaded |= isOwn && shown.equals(each.getJavaMember());
      }
    }
    return isLoaded ? listenerOf(type, session) : type.getSimpleName() + "." + accessor;
  }

  private static @Nullable String listenerOf(Class<?> entity, Session session) {
    EventEngine events =
        session.getSessionFactory().unwrap(SessionFactoryImplementor.class).getEventEngine();
    if (hasPostLoad(entity, events)) {
      return "a @PostLoad of " + entity.getSimpleName();
    }
    List<Class<?>> owners = new ArrayList<>();
    for (EventType<?> event : List.of(EventType.PRE_LOAD, EventType.POST_LOAD)) {
      events
          .getListenerRegistry()
          .getEventListenerGroup(event)
          .fireEventOnEachListener(owners, (listener, found) -> found.add(listener.getClass()));
    }
    for (Method method :
        session.unwrap(SessionImplementor.class).getInterceptor().getClass().getMethods()) {
      if (method.getName().equals("onLoad")) {
        owners.add(method.getDeclaringClass());
      }
    }
    return owners.stream()
        .map(Class::getName)
        .filter(name -> !name.startsWith("org.hibernate."))
        .findFirst()
        .orElse(null);
  }

  /**
   * Hibernate also knows of those that are inherited, in entity listeners and in {@code orm.xml}.
   */
  private static boolean hasPostLoad(Class<?> entity, EventEngine events) {
    try {
      return events.getCallbackRegistry().hasRegisteredCallbacks(entity, CallbackType.POST_LOAD);
    } catch (LinkageError e) {
      // A later Hibernate may keep them elsewhere.
      return true;
    }
  }
}
