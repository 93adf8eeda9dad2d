package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.OpDefinition;

/**
 * Makes an instruction without parsing it, if an earlier one differs only in the names of its
 * operands. Most do. One thread uses it.
 */
final class Precedents {
  private static final int TEXT_PER_ENTRY = 256;
  private static final int MOST_ENTRIES = 1 << 14;

  /** How an operand was written: as a constant or else a name, some bytes after the last name. */
  private record Mention(Type type, @Nullable Constant constant, int distance) {}

  /** An op, without the values that it uses. */
  @SuppressWarnings("ArrayRecordComponent") // Read for each op, and never compared.
  private record Precedent(
      int hash,
      byte[] text,
      Mention[] mentions,
      int[] mentionOfOperand,
      OpDefinition definition,
      @Nullable Attribute[] properties,
      @Nullable Type result) {}

  private final Unit unit;
  private final Lexer in;
  private final Outline outline;
  private final @Nullable Precedent[] table;

  /** For each entry, the hash that was last not found there. Only a text that repeats is kept. */
  private final int[] missed;

  // The operands of the instruction that is being read.
  private final List<Mention> mentions = new ArrayList<>();
  private final Value[] values = new Value[Outline.LONGEST];
  private int names;
  private boolean isLearning;
  private int lossesBefore;

  Precedents(Lexer in, Unit unit) {
    this.in = in;
    this.unit = unit;
    outline = new Outline(in, unit);
    int size =
        Integer.highestOneBit(
            Math.clamp((unit.chunk.end() - unit.chunk.start()) / TEXT_PER_ENTRY, 64, MOST_ENTRIES));
    table = new Precedent[size];
    missed = new int[size];
  }

  private int slot() {
    return ((outline.hash * 0x9E3779B9) >>> 16) & (table.length - 1);
  }

  /**
   * Takes the instruction whose opcode comes next, if it has a precedent. If not, the caller parses
   * it and then calls {@link #learn}.
   */
  @Nullable Operation follow(Operands operands) {
    isLearning = false;
    if (!outline.scan()) {
      return null;
    }
    int slot = slot();
    Precedent known = table[slot];
    if (known != null && known.hash == outline.hash && outline.spells(known.text)) {
      in.moveTo(outline.next);
      return create(known, operands);
    }
    isLearning = missed[slot] == outline.hash;
    missed[slot] = outline.hash;
    lossesBefore = unit.losses.total();
    mentions.clear();
    names = 0;
    return null;
  }

  private Operation create(Precedent known, Operands operands) {
    Body body = operands.body;
    Mention[] written = known.mentions;
    for (int i = 0, name = 0; i < written.length; i++) {
      Mention mention = written[i];
      int offset = outline.afterName[name] + mention.distance;
      values[i] =
          mention.constant != null
              ? body.use(mention.constant, offset)
              : body.use(outline.names[name++], mention.type, offset);
    }
    OpState state = operands.reuse(known.definition, operands.start);
    for (int mention : known.mentionOfOperand) {
      state.pushOperand(values[mention]);
    }
    if (known.result != null) {
      state.pushResult(known.result);
    }
    state.shareProperties(known.properties);
    return state.create();
  }

  /** Notes an operand of the instruction that is being parsed. */
  void mention(Value value, @Nullable Constant constant, int offset) {
    isLearning =
        isLearning && offset < outline.next && (constant != null || names < outline.nameCount);
    if (isLearning) {
      values[mentions.size()] = value;
      mentions.add(new Mention(value.type(), constant, offset - outline.afterName[names]));
      names += constant == null ? 1 : 0;
    }
  }

  /** Keeps the op that was just parsed, if making it was all that its text did. */
  void learn(@Nullable Operation op) {
    boolean repeatable =
        isLearning
            && in.offset() == outline.next
            && names == outline.nameCount
            && unit.losses.total() == lossesBefore
            && !unit.takesBlockAddresses;
    isLearning = false;
    if (repeatable && op != null && !op.hasDiscardableAttributes()) {
      keep(op);
    }
  }

  private void keep(Operation op) {
    int[] mentionOfOperand = mentionsOfOperands(op);
    if (mentionOfOperand == null) {
      return;
    }
    @Nullable Attribute[] properties = new Attribute[op.definition().properties().size()];
    for (int i = 0; i < properties.length; i++) {
      properties[i] = op.propertyAt(i);
    }
    table[slot()] =
        new Precedent(
            outline.hash,
            outline.text(),
            mentions.toArray(new Mention[0]),
            mentionOfOperand,
            op.definition(),
            properties,
            op.resultCount() == 0 ? null : op.resultAt(0).type());
  }

  /** Null if an operand was not mentioned, or if it is not clear which name it had. */
  private int @Nullable [] mentionsOfOperands(Operation op) {
    int[] found = new int[op.operandCount()];
    for (int i = 0; i < found.length; i++) {
      found[i] = -1;
      for (int mention = 0; mention < mentions.size(); mention++) {
        if (values[mention] == op.operandAt(i)) {
          if (found[i] >= 0 && mentions.get(mention).constant == null) {
            return null;
          }
          found[i] = mention;
        }
      }
      if (found[i] < 0) {
        return null;
      }
    }
    return found;
  }
}
