package dev.pagewright.server.testing;

import jakarta.servlet.Servlet;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.startup.Tomcat;
import org.apache.coyote.AbstractProtocol;
import org.apache.coyote.Processor;
import org.apache.tomcat.util.threads.ThreadPoolExecutor;

/** Tomcat on a free loopback port, with the settings that the manual asks for. */
public final class EmbeddedTomcat implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger("org.apache");

  private final Tomcat tomcat = new Tomcat();

  /** Serves the servlet that is made for the server's URL. */
  public EmbeddedTomcat(Function<String, Servlet> servlet) throws IOException, LifecycleException {
    LOG.setLevel(Level.SEVERE);
    tomcat.setBaseDir(Files.createTempDirectory(Path.of("target"), "tomcat").toString());
    tomcat.setPort(0);
    Connector connector = tomcat.getConnector();
    connector.setProperty("address", "127.0.0.1");
    connector.setProperty("connectionTimeout", "300000");
    connector.setProperty("maxHttpRequestHeaderSize", "65536");
    tomcat.init();
    Context context = tomcat.addContext("", null);
    Tomcat.addServlet(context, "mcp", servlet.apply(url())).setAsyncSupported(true);
    context.addServletMapping("/*", "mcp");
    tomcat.start();
  }

  public String url() {
    return "http://127.0.0.1:" + tomcat.getConnector().getLocalPort();
  }

  /** Returns the processors that Tomcat's sweep for timeouts would find now. */
  public List<Processor> waitingProcessors() throws ReflectiveOperationException {
    Field field = AbstractProtocol.class.getDeclaredField("waitingProcessors");
    field.setAccessible(true);
    Set<?> waiting = (Set<?>) field.get(tomcat.getConnector().getProtocolHandler());
    return waiting.stream().map(Processor.class::cast).toList();
  }

  /** Returns whether Tomcat's threads have handled each event that they were given. */
  public boolean isIdle() {
    Executor threads = tomcat.getConnector().getProtocolHandler().getExecutor();
    return ((ThreadPoolExecutor) threads).getSubmittedCount() == 0;
  }

  @Override
  public void close() throws LifecycleException {
    tomcat.stop();
    tomcat.destroy();
  }
}
