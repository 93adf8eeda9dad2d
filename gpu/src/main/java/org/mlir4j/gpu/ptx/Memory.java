package org.mlir4j.gpu.ptx;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.mlir4j.gpu.ptx.Leaves.Leaf;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.Type;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmType;

/**
 * Loads and stores values, with the widest instructions that their alignment allows.
 *
 * @param guard a predicate before each instruction, or nothing
 * @param qualifier {@code .volatile} or nothing
 */
record Memory(Frame frame, String guard, String qualifier) {
  private static final int WIDEST = 16;

  Memory(Frame frame) {
    this(frame, "", "");
  }

  private DataLayout layout() {
    return frame.module.layout;
  }

  private static long alignmentAt(long alignment, long offset) {
    return Long.lowestOneBit(alignment | offset);
  }

  List<Register> load(Place place, Type type, long alignment) {
    List<Leaf> leaves = frame.leaves.of(type);
    List<Register> registers = new ArrayList<>();
    if (LlvmType.isAggregate(type)) {
      for (int i = 0; i < Leaves.memberCount(type); i++) {
        long offset = layout().memberOffset(type, i);
        registers.addAll(
            load(
                place.plus(offset),
                LlvmType.memberOrLane(type, i),
                alignmentAt(alignment, offset)));
      }
      return registers;
    }
    List<Leaf> units = units(leaves, alignment);
    units.forEach(unit -> registers.add(frame.code.fresh(unit.size())));
    transfer("ld", place, registers, units.getFirst().bits(), alignment);
    return frame.bits.regroup(registers, units, leaves);
  }

  void store(Place place, Type type, long alignment, List<Register> registers) {
    if (LlvmType.isAggregate(type)) {
      for (int i = 0, start = 0; i < Leaves.memberCount(type); i++) {
        Type member = LlvmType.memberOrLane(type, i);
        long offset = layout().memberOffset(type, i);
        int end = start + frame.leaves.of(member).size();
        store(
            place.plus(offset),
            member,
            alignmentAt(alignment, offset),
            registers.subList(start, end));
        start = end;
      }
      return;
    }
    List<Leaf> leaves = frame.leaves.of(type);
    List<Leaf> units = units(leaves, alignment);
    transfer(
        "st",
        place,
        frame.bits.regroup(registers, leaves, units),
        units.getFirst().bits(),
        alignment);
  }

  /** The equal pieces in which a scalar or a vector moves. */
  private static List<Leaf> units(List<Leaf> leaves, long alignment) {
    int bytes = Math.ceilDiv(leaves.stream().mapToInt(Leaf::bits).sum(), Byte.SIZE);
    Leaf first = leaves.getFirst();
    int unit =
        (int)
            Math.min(
                alignmentAt(alignment, bytes),
                first.bits() > Integer.SIZE ? Long.BYTES : Integer.BYTES);
    int bits = unit * Byte.SIZE;
    return Collections.nCopies(
        bytes / unit, bits == first.bits() ? first : new Leaf(Size.holding(bits), bits));
  }

  private void transfer(
      String opcode, Place place, List<Register> registers, int bits, long alignment) {
    int unit = bits / Byte.SIZE;
    for (int done = 0, count; done < registers.size(); done += count) {
      long offset = (long) done * unit;
      count =
          Integer.highestOneBit(
              (int)
                  Math.min(
                      Math.min(4, registers.size() - done),
                      Math.min(WIDEST, alignmentAt(alignment, offset)) / unit));
      String values =
          registers.subList(done, done + count).stream()
              .map(Register::toString)
              .collect(Collectors.joining(", ", count > 1 ? "{" : "", count > 1 ? "}" : ""));
      String address = place.plus(offset).address();
      frame.code.line(
          guard + opcode,
          qualifierFor(place),
          place.space(),
          (count > 1 ? ".v" + count : "")
              + ".b"
              + bits
              + " "
              + (opcode.equals("ld") ? values + ", " + address : address + ", " + values)
              + ";");
    }
  }

  /** Memory that no other thread can change is never volatile. */
  private Object qualifierFor(Place place) {
    return qualifier.isEmpty()
        ? ""
        : new Object() {
          @Override
          public String toString() {
            return place.space().toString().matches("\\.local|\\.const") ? "" : qualifier;
          }
        };
  }
}
