package dev.pagewright.server.internal.http;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.output.file.ExportFile;
import dev.pagewright.engine.internal.output.file.ExportFormat;
import dev.pagewright.engine.internal.output.file.ExportFormats;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code /exports/}: export files, for their owner or the holder of a signed link. */
final class Downloads {
  private static final Pattern RANGE =
      Pattern.compile("bytes=(?:(\\d{1,18})-(\\d{1,18})?|-(\\d{1,18}))");
  private static final Pattern GZIP =
      Pattern.compile("(?i)\\bgzip\\b(?!\\s*;\\s*q=0(?:\\.0*)?\\s*(?:,|$))");

  private final ExportStore store;
  private final ToolRegistry tools;
  private final ExportLinks links;
  private final Authorizer authorizer;

  /** The bytes from {@code start} up to, but without, {@code end}. */
  private record Range(long start, long end) {}

  Downloads(ExportStore store, ToolRegistry tools, ExportLinks links, Authorizer authorizer) {
    this.store = store;
    this.tools = tools;
    this.links = links;
    this.authorizer = authorizer;
  }

  void handle(String name, String baseUrl, Exchange exchange) throws IOException {
    HttpServletRequest request = exchange.request();
    HttpServletResponse response = exchange.response();
    HttpStatusException.requireMethod(request, "GET", "HEAD");
    ExportFile file = authorize(name, baseUrl, exchange);
    String etag = '"' + file.sha256() + '"';
    Range part = rangeOf(request, etag, file.bytes());
    Range range = part != null ? part : new Range(0, file.bytes());
    boolean gzip =
        part == null
            && GZIP.matcher(requireNonNullElse(request.getHeader("Accept-Encoding"), "")).find();

    ExportFormat format = ExportFormats.named(file.format());
    response.setContentType(format == null ? "application/octet-stream" : format.mediaType());
    String filename = file.origin().tool().replaceAll("[^\\w-]", "_") + "." + file.format();
    response.setHeader("Content-Disposition", "attachment; filename=\"" + filename + '"');
    response.setHeader("Accept-Ranges", "bytes");
    response.setHeader("ETag", gzip ? "W/" + etag : etag);
    if (gzip) {
      response.setHeader("Content-Encoding", "gzip");
    } else {
      response.setContentLengthLong(range.end() - range.start());
    }
    if (part != null) {
      response.setStatus(206);
      response.setHeader(
          "Content-Range", "bytes " + part.start() + "-" + (part.end() - 1) + "/" + file.bytes());
    }
    if (request.getMethod().equals("GET")) {
      FileChunks chunks = new FileChunks(file.path(), range.start(), range.end(), gzip);
      Response out = exchange.respond();
      out.write(chunks);
      out.close();
    }
  }

  private ExportFile authorize(String name, String baseUrl, Exchange exchange) {
    HttpServletRequest request = exchange.request();
    String key = request.getParameter("key");
    boolean signed = key != null && links.opens(name, key);
    if (key != null && !signed && request.getHeader("Authorization") == null) {
      throw new HttpStatusException(
          403, "This link is not valid or has expired. Run the export again for a new one.");
    }
    Caller caller = signed ? null : authorizer.admit(exchange, baseUrl, "/mcp").caller();
    ExportFile file;
    try {
      file = store.find(name.split("\\.", 2)[0]);
    } catch (ToolException unfitFolder) {
      throw new HttpStatusException(503, String.valueOf(unfitFolder.getMessage()));
    }
    // One answer for every case, so that it tells nothing about another caller's exports.
    if (file == null
        || !name.equals(file.id() + "." + file.format())
        || !(signed || tools.opens(file, caller))) {
      throw new HttpStatusException(
          404, "This export is unknown or expired. Run the export again.");
    }
    return file;
  }

  /**
   * Returns the one range asked for, or null for the whole file, as RFC 9110 allows for any other.
   */
  private static @Nullable Range rangeOf(HttpServletRequest request, String etag, long size) {
    Matcher range = RANGE.matcher(requireNonNullElse(request.getHeader("Range"), ""));
    if (!range.matches() || !requireNonNullElse(request.getHeader("If-Range"), etag).equals(etag)) {
      return null;
    }
    long start =
        range.group(3) != null
            ? Math.max(0, size - Long.parseLong(range.group(3)))
            : Long.parseLong(range.group(1));
    long end = range.group(2) == null ? size : Math.min(size, Long.parseLong(range.group(2)) + 1);
    if (start >= end) {
      throw new HttpStatusException(416, "The file has " + size + " bytes.")
          .with("Content-Range", "bytes */" + size);
    }
    return new Range(start, end);
  }
}
