package org.mlir4j.llvm.exporter;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;

/**
 * A module of the llvm dialect as textual LLVM IR. The text is the same for any number of threads.
 *
 * {@snippet :
 * LlvmExport.of(module).writeTo(System.out);
 * }
 */
public final class LlvmExport {
  private final List<Text> texts;

  private LlvmExport(List<Text> texts) {
    this.texts = texts;
  }

  /**
   * Exports a verified module, and leaves it as it is.
   *
   * @throws MlirException if it holds something that LLVM IR cannot express; for an op of another
   *     dialect, the error names the pass that would remove it
   */
  public static LlvmExport of(ModuleOp module) {
    return of(module, false);
  }

  /**
   * As {@link #of(ModuleOp)} but faster, for a module that nothing else uses meanwhile: it
   * overwrites each {@link Value#slot()}.
   */
  public static LlvmExport ofExclusive(ModuleOp module) {
    return of(module, true);
  }

  private static LlvmExport of(ModuleOp module, boolean isExclusive) {
    return new LlvmExport(
        Nesting.callOnLargeStack(() -> new ModuleWriter(module, isExclusive).write()));
  }

  /** Writes the text, which is ASCII, and flushes the stream. */
  public void writeTo(OutputStream stream) throws IOException {
    OutputStream buffered = new BufferedOutputStream(stream, 1 << 16);
    for (Text text : texts) {
      text.writeTo(buffered);
    }
    buffered.flush();
  }

  /** The text. */
  @Override
  public String toString() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      writeTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toString(StandardCharsets.US_ASCII);
  }
}
