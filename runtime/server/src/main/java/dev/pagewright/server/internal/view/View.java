package dev.pagewright.server.internal.view;

/** What shows answers to a person. It is a service, which {@code pagewright-charts} provides. */
public interface View {
  /** Returns one HTML document that needs no network. */
  String html();
}
