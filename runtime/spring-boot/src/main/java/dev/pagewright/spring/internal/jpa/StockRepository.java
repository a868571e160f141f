package dev.pagewright.spring.internal.jpa;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.spring.internal.access.MethodSecurity;
import dev.pagewright.spring.internal.advice.BeanMethod;
import dev.pagewright.spring.internal.advice.BeanTool;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.hibernate.engine.spi.SessionImplementor;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.Advisor;
import org.springframework.aop.aspectj.AbstractAspectJAdvice;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.core.annotation.MergedAnnotations;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.Sort;
import org.springframework.data.jpa.repository.support.SimpleJpaRepository;
import org.springframework.data.repository.core.support.RepositoryFactoryInformation;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.ReflectionUtils;

/**
 * Marks a repository whose {@code findAll} only runs Spring Data's own query, so that a call may
 * run a better one in its place. That call still goes through the proxy, as far as this advice.
 */
public final class StockRepository implements MethodInterceptor {
  /** The advice that calls the repository's base class. */
  private static final String LAST_ADVICE = "ImplementationMethodExecutionInterceptor";

  /** Whose advice leaves the rows as they are. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(org\\.springframework\\.(transaction|dao|data)|io\\.micrometer)\\..*"
              + "|.*\\.(ExposeInvocationInterceptor|MethodWatch)");

  private final EntityManagerFactory factory;

  /** Asks for the checks before the query, and for no rows. */
  private static final class Admission extends PageRequest {
    private static final long serialVersionUID = 1;

    Admission() {
      super(0, 1, Sort.unsorted());
    }
  }

  private StockRepository(EntityManagerFactory factory) {
    this.factory = factory;
  }

  /** Marks the repository of a tool that calls {@code findAll}, or logs why it can't. */
  public static void mark(BeanTool tool, ListableBeanFactory beans) {
    BeanMethod method = tool.methods().get(0);
    Object target = method.ultimateTarget();
    if (!(target instanceof SimpleJpaRepository<?, ?>)
        || !method.declared().getName().equals("findAll")
        || !List.of(method.declared().getParameterTypes()).equals(List.of(Pageable.class))) {
      return;
    }
    EntityManagerFactory factory = factoryOf(target);
    String obstacle =
        target.getClass() != SimpleJpaRepository.class
            ? "its base class is " + target.getClass().getName()
            : !isHibernate(factory)
                ? "it is not on Hibernate 6.6 or later"
                : !isStock(method, tool.generated().target().repository(), beans)
                    ? "its findAll is not the stock one"
                    : foreignAdvice(tool);
    if (obstacle != null) {
      Log.info(
          tool.served().get(0)
              + " computes in the server, on rows from "
              + method
              + ", as "
              + obstacle
              + ".");
      return;
    }
    for (BeanMethod.Layer layer : method.advice()) {
      Advised proxy = layer.proxy();
      if (proxy != null && nameOf(layer.advisor()).endsWith(LAST_ADVICE)) {
        proxy.addAdvice(proxy.indexOf(layer.advisor()), new StockRepository(factory));
      }
    }
  }

  private static EntityManagerFactory factoryOf(Object repository) {
    Field field =
        requireNonNull(
            ReflectionUtils.findField(SimpleJpaRepository.class, null, EntityManager.class));
    ReflectionUtils.makeAccessible(field);
    return ((EntityManager) requireNonNull(ReflectionUtils.getField(field, repository)))
        .getEntityManagerFactory();
  }

  private static boolean isHibernate(EntityManagerFactory factory) {
    return factory.getMetamodel().getClass().getName().startsWith("org.hibernate.")
        && !org.hibernate.Version.getVersionString().matches("(5|6\\.[0-5])\\..*");
  }

  private static boolean isStock(BeanMethod method, Object repository, ListableBeanFactory beans) {
    Method declared = method.declared();
    // Such as @Query, @EntityGraph or @Lock.
    boolean isAdorned =
        MergedAnnotations.from(declared, MergedAnnotations.SearchStrategy.TYPE_HIERARCHY).stream()
            .anyMatch(each -> each.getType().getName().startsWith("org.springframework.data."));
    return !declared.isDefault()
        && !isAdorned
        && beans.getBeansOfType(RepositoryFactoryInformation.class, false, false).values().stream()
            .map(each -> each.getRepositoryInformation())
            .filter(each -> each.getRepositoryInterface().isInstance(repository))
            .map(
                each ->
                    !each.isQueryMethod(declared)
                        && each.getTargetClassMethod(declared).getDeclaringClass()
                            == SimpleJpaRepository.class)
            .reduce(Boolean::logicalAnd)
            .orElse(false);
  }

  /** Returns what may do more around the method than admit its caller, or null if nothing does. */
  private static @Nullable String foreignAdvice(BeanTool tool) {
    for (BeanMethod.Layer layer : tool.methods().get(0).advice()) {
      String name = nameOf(layer.advisor());
      if (!HARMLESS.matcher(name).matches() && !MethodSecurity.onlyAdmits(layer.advisor(), tool)) {
        return name + " runs around it";
      }
    }
    return null;
  }

  private static String nameOf(Advisor advisor) {
    return (advisor.getAdvice() instanceof AbstractAspectJAdvice aspect
            ? aspect.getAspectJAdviceMethod().getDeclaringClass()
            : advisor.getAdvice().getClass())
        .getName();
  }

  /**
   * Runs the checks of a marked repository, and returns the call's entity manager for it. Returns
   * null if the method itself must give the rows.
   */
  public static @Nullable EntityManager admit(
      Object repository, Consumer<Pageable> findAll, SortOrder sort) {
    StockRepository mark = markOf(repository);

    // Spring Data joins the tables of a nested property in a way of its own.
    if (mark == null
        || sort.terms().stream().anyMatch(term -> term.property().contains("."))
        || !(TransactionSynchronizationManager.getResource(mark.factory)
            instanceof EntityManagerHolder holder)
        || !holder.getEntityManager().unwrap(SessionImplementor.class).isTransactionInProgress()) {
      return null;
    }
    findAll.accept(new Admission());
    return holder.getEntityManager();
  }

  private static @Nullable StockRepository markOf(@Nullable Object bean) {
    if (!(bean instanceof Advised proxy)) {
      return null;
    }
    for (Advisor advisor : proxy.getAdvisors()) {
      if (advisor.getAdvice() instanceof StockRepository mark) {
        return mark;
      }
    }
    return markOf(AopProxyUtils.getSingletonTarget(proxy));
  }

  @Override
  public @Nullable Object invoke(MethodInvocation call) throws Throwable {
    return call.getArguments().length == 1 && call.getArguments()[0] instanceof Admission
        ? Page.empty()
        : call.proceed();
  }
}
