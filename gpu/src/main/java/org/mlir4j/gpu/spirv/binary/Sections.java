package org.mlir4j.gpu.spirv.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.attribute.StringAttr;

/** The parts of a binary that is being written, and its supply of ids. */
final class Sections {
  final Words requirements = new Words();
  final Words imports = new Words();
  final Words entryPoints = new Words();
  final Words executionModes = new Words();
  final Words names = new Words();
  final Words decorations = new Words();
  final Words globals = new Words();
  final Words declarations = new Words();
  final Words functions = new Words();
  final Words graphEntryPoints = new Words();
  final Words graphs = new Words();
  private final Map<IntBuffer, Integer> declared = new HashMap<>();
  private final Map<StringAttr, Integer> symbols = new HashMap<>();
  private final Map<String, Integer> imported = new HashMap<>();
  private int bound = 1;

  int newId() {
    return bound++;
  }

  int symbol(StringAttr name) {
    return symbols.computeIfAbsent(name, _ -> newId());
  }

  void name(int id, StringAttr name) {
    names.begin(Codes.NAME).add(id).add(name).end();
  }

  int instructionSet(Context context, String name) {
    return imported.computeIfAbsent(
        name,
        _ -> {
          int id = newId();
          imports.begin(Codes.EXT_INST_IMPORT).add(id).add(StringAttr.get(context, name)).end();
          return id;
        });
  }

  /** The id of a global instruction, which is written only once. A type has 0 for its own type. */
  int declare(int opcode, int type, int... operands) {
    int[] key = Arrays.copyOf(operands, operands.length + 2);
    key[operands.length] = type;
    key[operands.length + 1] = opcode;
    return declared.computeIfAbsent(IntBuffer.wrap(key), _ -> declareAnew(opcode, type, operands));
  }

  int declareAnew(int opcode, int type, int... operands) {
    int id = newId();
    globals.begin(opcode);
    (type == 0 ? globals : globals.add(type)).add(id).add(operands).end();
    return id;
  }

  byte[] join(int minorVersion, Words memoryModel) {
    List<Words> all =
        List.of(
            new Words().add(new int[] {Codes.MAGIC, 1 << 16 | minorVersion << 8, 0, bound, 0}),
            requirements,
            imports,
            memoryModel,
            entryPoints,
            executionModes,
            names,
            decorations,
            globals,
            declarations,
            functions,
            graphEntryPoints,
            graphs);
    byte[] bytes = new byte[Integer.BYTES * all.stream().mapToInt(Words::size).sum()];
    IntBuffer target = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    all.forEach(part -> part.copyTo(target));
    return bytes;
  }
}
