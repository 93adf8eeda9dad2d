package org.mlir4j.ir.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.ExternalResources;

/**
 * Writes an op as a file of bytecode.
 *
 * {@snippet :
 * new BytecodeWriter().write(module).writeTo(stream);
 * }
 */
public final class BytecodeWriter {
  /** The newest version of the format, which is written unless another is asked for. */
  public static final int NEWEST_VERSION = 6;

  /** Tapes are cut by the count of ops alone, so that the bytes do not depend on the threads. */
  private static final int MOST_TAPES = 64;

  private int version = NEWEST_VERSION;
  private boolean exclusive;
  private Pieces file = new Pieces();

  /** A writer that has no bytes yet. */
  public BytecodeWriter() {}

  /** Asks for an older version of the format. */
  public BytecodeWriter version(long wanted) {
    if (wanted < 0 || wanted > NEWEST_VERSION) {
      throw MlirException.of(
          "the versions of bytecode are 0 to %s, not %s", NEWEST_VERSION, wanted);
    }
    version = (int) wanted;
    return this;
  }

  /**
   * Whether no other code is using the op, which lets the writer keep its numbers in the slots of
   * ops and values.
   */
  public BytecodeWriter exclusive(boolean on) {
    exclusive = on;
    return this;
  }

  /** Encodes an op that uses no value from outside itself, in place of any earlier one. */
  public BytecodeWriter write(Operation root) {
    return write(root, ExternalResources.NONE);
  }

  /** As {@link #write(Operation)}, with what a file kept for tools. */
  public BytecodeWriter write(Operation root, ExternalResources external) {
    Context context = root.context();
    List<Tape> tapes = record(root);
    WriteTables tables = new WriteTables(context, version);
    tapes.forEach(tape -> tape.link(tables));
    tables.encodeEntries();
    file =
        new Pieces()
            .add(
                new Sink()
                    .put(SourceFile.BYTECODE_MAGIC.getBytes(ISO_8859_1))
                    .number(version)
                    .put(Wire.PRODUCER.getBytes(ISO_8859_1))
                    .put(0));
    addOpsAndEntries(context, tapes, tables);
    ResourceWriter.write(context, tables, external, file);
    file.addSection(Wire.Section.DIALECTS, tables.dialectSection())
        .addSection(Wire.Section.STRINGS, tables.stringSection());
    if (version >= Wire.PROPERTIES) {
      file.addSection(Wire.Section.PROPERTIES, tables.propertySection());
    }
    return this;
  }

  /** The root's tape, and then those of the ops inside if they can be recorded apart. */
  private List<Tape> record(Operation root) {
    List<Operation> ops = independentOps(root);
    OpWriter head =
        new OpWriter(version, exclusive, ops.isEmpty() ? null : root.regionAt(0).entry());
    head.tape.number(2);
    head.writeClosed(root);
    int runs = Math.min(MOST_TAPES, ops.size() / Parallel.WORTHWHILE_OPS);
    List<Tape> tapes = new ArrayList<>(Collections.nCopies(runs + 1, head.tape));
    Parallel.forEach(
        root.context(),
        runs,
        run -> {
          OpWriter writer = new OpWriter(version, exclusive, null);
          ops.subList(
                  (int) ((long) run * ops.size() / runs), (int) ((run + 1L) * ops.size() / runs))
              .forEach(writer::writeClosed);
          tapes.set(run + 1, writer.tape);
        });
    return tapes;
  }

  /** The ops of the root's one block, if they are many and define no values for each other. */
  private static List<Operation> independentOps(Operation root) {
    if (root.regionCount() != 1
        || !root.regionAt(0).hasOneBlock()
        || root.regionAt(0).entry().argumentCount() > 0) {
      return List.of();
    }
    List<Operation> ops = root.regionAt(0).entry().ops();
    for (Operation op : ops) {
      if (op.resultCount() > 0 || op.successorCount() > 0) {
        return List.of();
      }
    }
    return ops.size() < Parallel.WORTHWHILE_OPS ? List.of() : ops;
  }

  /** The places of ops come last among the attributes. */
  private void addOpsAndEntries(Context context, List<Tape> tapes, WriteTables tables) {
    int[] firstPoints = new int[tapes.size() + 1];
    firstPoints[0] = tables.attributes.count();
    for (int i = 0; i < tapes.size(); i++) {
      firstPoints[i + 1] = firstPoints[i] + tapes.get(i).pointCount();
    }
    Tape.Encoded[] parts = new Tape.Encoded[tapes.size()];
    Parallel.forEach(
        context,
        parts.length - 1,
        i -> parts[i + 1] = tapes.get(i + 1).encode(firstPoints[i + 1], 0));
    long following = 0;
    for (int i = 1; i < parts.length; i++) {
      following += parts[i].ops().size;
    }
    parts[0] = tapes.getFirst().encode(firstPoints[0], following);
    int attributes = firstPoints[parts.length];
    Pieces sizes =
        new Pieces()
            .add(new Sink().number(attributes).number(tables.types.count()))
            .add(tables.attributes.sizes());
    if (attributes > firstPoints[0]) {
      sizes.add(new Sink().number(tables.dialect("builtin")).number(attributes - firstPoints[0]));
    }
    Pieces entries = new Pieces().add(tables.attributes.data);
    Pieces ops = new Pieces();
    for (Tape.Encoded part : parts) {
      sizes.add(part.pointSizes());
      entries.add(part.points());
      ops.add(part.ops());
    }
    file.addSection(Wire.Section.ATTRIBUTE_SIZES, sizes.add(tables.types.sizes()))
        .addSection(Wire.Section.ATTRIBUTES, entries.add(tables.types.data))
        .addSection(Wire.Section.OPS, ops);
  }

  /** Writes the bytes. Resources go straight from where they are. */
  public void writeTo(OutputStream stream) throws IOException {
    file.writeTo(stream);
  }

  /** The bytes. */
  public byte[] toByteArray() {
    if (file.size() > Wire.LARGEST_ARRAY) {
      throw MlirException.of("%s bytes do not fit an array; write them to a stream", file.size());
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream((int) file.size());
    try {
      writeTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
