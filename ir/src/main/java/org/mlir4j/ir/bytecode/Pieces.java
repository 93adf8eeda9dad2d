package org.mlir4j.ir.bytecode;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The bytes of a file or a section, in pieces that are not copied until they are written. */
final class Pieces {
  private static final int BUFFER_BYTES = 1 << 16;
  private final List<Piece> pieces = new ArrayList<>();
  private long size;
  private int alignment = 1;

  private interface Piece {
    void writeTo(OutputStream stream) throws IOException;
  }

  long size() {
    return size;
  }

  Pieces add(Sink bytes) {
    return add(bytes::writeTo, bytes.size);
  }

  Pieces add(MemorySegment bytes) {
    return add(
        stream -> {
          for (long at = 0; at < bytes.byteSize(); at += BUFFER_BYTES) {
            stream.write(
                bytes
                    .asSlice(at, Math.min(BUFFER_BYTES, bytes.byteSize() - at))
                    .toArray(ValueLayout.JAVA_BYTE));
          }
        },
        bytes.byteSize());
  }

  private Pieces add(Piece piece, long length) {
    pieces.add(piece);
    size += length;
    return this;
  }

  /** Pads to a multiple of a power of two. */
  Pieces align(int multiple) {
    alignment = Math.max(alignment, multiple);
    byte[] padding = new byte[(int) (-size & (multiple - 1))];
    Arrays.fill(padding, (byte) Wire.PADDING);
    return add(stream -> stream.write(padding), padding.length);
  }

  Pieces addSection(Wire.Section section, Sink content) {
    return addSection(section, new Pieces().add(content));
  }

  Pieces addSection(Wire.Section section, Pieces content) {
    Sink header =
        new Sink()
            .put(section.id | (content.alignment > 1 ? Wire.ALIGNED : 0))
            .number(content.size);
    return add(content.alignment > 1 ? header.number(content.alignment) : header)
        .align(content.alignment)
        .add(content::writeTo, content.size);
  }

  void writeTo(OutputStream stream) throws IOException {
    for (Piece piece : pieces) {
      piece.writeTo(stream);
    }
  }
}
