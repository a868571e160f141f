package dev.pagewright.engine.internal.output.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.rzymek.opczip.OpcOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Copies a workbook with the size of its sheet put right. The size stands before the rows, so
 * fastexcel always writes one cell, and a reader that streams then stops after that.
 */
final class SheetDimension {
  private static final String SHEET = "xl/worksheets/sheet1.xml";
  private static final String ONE_CELL = "<dimension ref=\"A1\"/>";
  private static final int HEAD_BYTES = 1024;
  private static final int COMPRESSION = 4;

  private SheetDimension() {}

  static void copy(Path draft, String range, OutputStream out) throws IOException {
    try (ZipFile parts = new ZipFile(draft.toFile())) {
      // The form of Zip64 that Excel opens, which the JDK's is not.
      OpcOutputStream zip = new OpcOutputStream(out);
      zip.setLevel(COMPRESSION);
      for (ZipEntry part : Collections.list(parts.entries())) {
        zip.putNextEntry(new ZipEntry(part.getName()));
        try (InputStream content = parts.getInputStream(part)) {
          if (part.getName().equals(SHEET)) {
            String head = new String(content.readNBytes(HEAD_BYTES), ISO_8859_1);
            zip.write(head.replace(ONE_CELL, ONE_CELL.replace("A1", range)).getBytes(ISO_8859_1));
          }
          content.transferTo(zip);
        }
        zip.closeEntry();
      }
      zip.finish();
    }
  }
}
