package org.mlir4j.gpu.spirv.binary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.AddressingModel;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.CapabilityCases;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.ExecutionMode;
import org.mlir4j.gpu.spirv.attribute.ExecutionModeCases;
import org.mlir4j.gpu.spirv.attribute.Extension;
import org.mlir4j.gpu.spirv.attribute.MemoryModel;
import org.mlir4j.gpu.spirv.attribute.Version;
import org.mlir4j.gpu.spirv.attribute.VersionCases;
import org.mlir4j.gpu.spirv.op.SpirvFuncOp;
import org.mlir4j.gpu.spirv.op.SpirvModuleOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;

/** Reads a binary: its header, and the instructions that stand outside functions. */
final class ModuleReader {
  private final Context context;
  private final Cursor in;
  private final Ids ids;
  private final Builder builder;
  private final SpirvModuleOp module;
  private final InstructionReader instructions;
  private final TypeReader types;
  private final ConstantReader constants;
  private final Set<Capability> capabilities = new LinkedHashSet<>();
  private final Set<Extension> extensions = new LinkedHashSet<>();

  /** The entry points and their modes, which name what comes after them. */
  private final List<Cursor> deferred = new ArrayList<>();

  private final Set<Integer> entries = new HashSet<>();
  private boolean hasMemoryModel;

  ModuleReader(Context context, byte[] binary) {
    this.context = context;
    in = Cursor.of(context, binary);
    ids = new Ids(in);
    builder = new Builder(context).insertAtEnd(new Region().addBlock());
    module = Spirv.module(builder, AddressingModel.LOGICAL, MemoryModel.GLSL450);
    module.detach();
    builder.insertAtEnd(module.body());
    instructions = new InstructionReader(context, ids);
    types = new TypeReader(in, ids);
    constants = new ConstantReader(in, ids, instructions, builder);
  }

  SpirvModuleOp read() {
    int major = in.header(1) >>> 16;
    int minor = in.header(1) >>> 8 & 0xFF;
    Version version = major == 1 ? VersionCases.DEFINITION.constant(Version.class, minor) : null;
    if (version == null) {
      throw MlirException.of(
          "the binary is SPIR-V %s.%s; versions 1.0 to 1.6 can be read", major, minor);
    }
    try {
      while (in.next()) {
        readInstruction();
        in.requireEnd();
      }
    } catch (MlirException e) {
      throw in.locate(e);
    }
    for (Cursor each : deferred) {
      try {
        readDeferred(each);
      } catch (MlirException e) {
        throw each.locate(e);
      }
    }
    if (!hasMemoryModel) {
      throw MlirException.of("the SPIR-V binary has no memory model; it may be cut short");
    }
    module.setVceTriple(
        Spirv.verCapExtAttr(context, version, List.copyOf(capabilities), List.copyOf(extensions)));
    return module;
  }

  private void readInstruction() {
    switch (in.opcode()) {
      case Codes.NOP,
          Codes.SOURCE,
          Codes.SOURCE_CONTINUED,
          Codes.SOURCE_EXTENSION,
          Codes.MEMBER_NAME,
          Codes.LINE,
          Codes.NO_LINE,
          Codes.MODULE_PROCESSED ->
          in.skipRest();
      case Codes.CAPABILITY ->
          capabilities.add(in.constant(CapabilityCases.DEFINITION, Capability.class));
      case Codes.EXTENSION ->
          extensions.add(Enumerants.named(Extension.class, in.string().value()));
      case Codes.EXT_INST_IMPORT -> ids.define(in.word(), in.string().value());
      case Codes.STRING -> ids.define(in.word(), in.string());
      case Codes.MEMORY_MODEL -> {
        module.setAttribute(
            "addressing_model", in.enumAttribute("spirv.addressing_model", in.word()));
        module.setAttribute("memory_model", in.enumAttribute("spirv.memory_model", in.word()));
        hasMemoryModel = true;
      }
      case Codes.ENTRY_POINT -> {
        deferred.add(in.copy());
        in.word();
        nameEntry(in);
      }
      case Codes.EXECUTION_MODE, Codes.EXECUTION_MODE_ID -> {
        deferred.add(in.copy());
        in.skipRest();
      }
      case Codes.GRAPH_ENTRY_POINT -> {
        nameEntry(in.copy());
        readEntry(in, builder.state("spirv.ARM.GraphEntryPoint"));
      }
      case Codes.NAME -> {
        int id = in.word();
        StringAttr name = in.string();
        if (!entries.contains(id)) {
          ids.name(id, name);
        }
      }
      case Codes.DECORATE, Codes.DECORATE_STRING -> ids.readDecoration(in);
      case Codes.MEMBER_DECORATE -> ids.readMemberDecoration(in);
      case Codes.FUNCTION -> {
        new FunctionReader(in, ids, instructions).readFunction(builder);
        ids.endFunction();
      }
      case Codes.GRAPH -> {
        new FunctionReader(in, ids, instructions).readGraph(builder, entries);
        ids.endFunction();
      }
      default -> {
        if (!types.read()) {
          constants.read();
        }
      }
    }
  }

  /**
   * The host knows an entry point by its name, so its function takes that name before any other
   * symbol can.
   */
  private void nameEntry(Cursor entry) {
    int id = entry.word();
    StringAttr name = entry.string();
    entries.add(id);
    ids.name(id, name);
    if (ids.symbol(id, "fn") != name) {
      throw MlirException.of(
          "in the spirv dialect, entry point %s needs a function of that name", name);
    }
    entry.skipRest();
  }

  private void readDeferred(Cursor each) {
    if (each.opcode() == Codes.ENTRY_POINT) {
      readEntry(
          each,
          builder
              .state("spirv.EntryPoint")
              .setAttribute(
                  "execution_model", each.enumAttribute("spirv.execution_model", each.word())));
      return;
    }
    SymbolRefAttr function =
        SymbolRefAttr.get(ids.get(each.word(), SpirvFuncOp.class, "a function").symbolName());
    ExecutionMode mode = each.constant(ExecutionModeCases.DEFINITION, ExecutionMode.class);
    Spirv.executionMode(
        builder,
        function,
        mode,
        Arrays.stream(each.rest())
            .map(word ->
                each.opcode() == Codes.EXECUTION_MODE ? word : ConstantReader.count(ids, word))
            .toArray());
  }

  private void readEntry(Cursor entry, OpState state) {
    entry.word();
    builder.create(
        state
            .setProperty("fn", SymbolRefAttr.get(entry.string()))
            .setProperty(
                "interface",
                Arrays.stream(entry.rest())
                    .mapToObj(id -> SymbolRefAttr.get(ids.symbol(id, "var")))
                    .toList()));
  }
}
