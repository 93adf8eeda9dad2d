package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.FramePointerKind;
import org.mlir4j.llvm.attribute.UnwindTableKind;
import org.mlir4j.llvm.attribute.VecTypeHintAttr;
import org.mlir4j.llvm.debug.DISubprogramAttr;
import org.mlir4j.llvm.type.LlvmFunctionType;

/** Writes the header of a function, and then its body. */
record FunctionWriter(Section section, LLVMFuncOp function) {
  void write() {
    Text out = section.out;
    boolean isDeclaration = function.body().isEmpty();
    DISubprogramAttr subprogram = DISubprogramAttr.of(function.location());
    out.put(isDeclaration ? "\ndeclare" : "\ndefine");
    if (isDeclaration) {
      attachments(subprogram);
    }
    Globals.linkage(out, function);
    signature(isDeclaration);
    attributes();
    if (isDeclaration) {
      out.put('\n');
      return;
    }
    attachments(subprogram);
    out.put(" {\n");
    new Body(section, function, subprogram).write();
    out.put("}\n");
  }

  private void signature(boolean isDeclaration) {
    Text out = section.out;
    LlvmFunctionType type = function.type();
    CallingConvention convention = function.callingConvention();
    List<ExportsAttributes> dialects = otherDialects();
    for (ExportsAttributes dialect : dialects) {
      convention = dialect.callingConvention(function, convention);
    }
    out.put(Attributes.convention(convention));
    Attributes.parameter(section, Attributes.dictionaries(function, "res_attrs"), 0);
    out.put(' ')
        .put(section.types.of(type.returnType()))
        .put(" @")
        .put(Quoting.name(function.symbolName()))
        .put('(');
    List<Type> parameters = type.parameters();
    List<DictionaryAttr> attributes = Attributes.dictionaries(function, "arg_attrs");
    for (int i = 0; i < parameters.size(); i++) {
      out.putIf(i > 0, ", ").put(section.types.of(parameters.get(i)));
      Attributes.parameter(section, attributes, i);
      if (attributes != null && i < attributes.size()) {
        for (ExportsAttributes dialect : dialects) {
          dialect
              .parameterMarks(attributes.get(i))
              .forEach(mark -> out.put(' ').put(Quoting.string(mark)));
        }
      }
      if (!isDeclaration) {
        out.put(" %").put(i);
      }
    }
    out.put(!type.isVariadic() ? ")" : parameters.isEmpty() ? "...)" : ", ...)");
  }

  private void attributes() {
    Text out = section.out;
    String unnamed = Globals.unnamedAddress(function);
    out.putIf(!unnamed.isEmpty(), " ").put(unnamed);
    Attributes.function(out, function, function.body().isEmpty());
    FramePointerKind frame = function.framePointer();
    if (frame != null) {
      out.put(' ').put(Attributes.pair("frame_pointer", frame.keyword()));
    }
    UnwindTableKind unwind = function.unwindTableKind();
    out.putIf(unwind == UnwindTableKind.SYNC, " uwtable(sync)")
        .putIf(unwind == UnwindTableKind.ASYNC, " uwtable");
    Passthrough.write(out, function.passthrough());
    for (ExportsAttributes dialect : otherDialects()) {
      dialect
          .stringAttributes(function)
          .forEach((name, value) ->
              out.put(' ').put(Quoting.string(name)).put('=').put(Quoting.string(value)));
    }
    Globals.placement(out, " ", function.section(), function.comdat(), function.alignment());
    String collector = function.garbageCollector();
    if (collector != null) {
      out.put(" gc ").put(Quoting.string(collector));
    }
    SymbolRefAttr personality = function.personality();
    if (personality != null && !function.body().isEmpty()) {
      out.put(" personality ptr ").put(Quoting.global(personality));
    }
  }

  /** The dialects that have something to say about the function. */
  private List<ExportsAttributes> otherDialects() {
    List<ExportsAttributes> dialects = new ArrayList<>(0);
    for (NamedAttribute attribute : function.discardableAttributes().entries()) {
      String name = attribute.name().value();
      int dot = name.indexOf('.');
      if (dot > 0
          && function.context().catalog().dialect(name.substring(0, dot))
              instanceof ExportsAttributes dialect
          && !dialects.contains(dialect)) {
        dialects.add(dialect);
      }
    }
    return dialects;
  }

  private void attachments(@Nullable DISubprogramAttr subprogram) {
    if (subprogram != null) {
      section.out.put(" !dbg ").later(() -> section.metadata.of(subprogram));
    }
    Long entries = function.functionEntryCount();
    if (entries != null) {
      attach("prof", "!\"function_entry_count\", i64 " + entries);
    }
    VecTypeHintAttr hint = function.vecTypeHint();
    if (hint != null) {
      attach(
          "vec_type_hint",
          section.types.of(hint.hint()) + " undef, i32 " + (hint.isSigned() ? 1 : 0));
    }
    attach("work_group_size_hint", function.workGroupSizeHint());
    attach("reqd_work_group_size", function.reqdWorkGroupSize());
    Integer size = function.intelReqdSubGroupSize();
    if (size != null) {
      attach("intel_reqd_sub_group_size", "i32 " + size);
    }
  }

  private void attach(String kind, int @Nullable [] numbers) {
    if (numbers != null) {
      attach(kind, Metadata.integers(numbers));
    }
  }

  private void attach(String kind, String operands) {
    section.out.put(" !").put(kind).put(' ').later(() -> section.metadata.tuple(operands));
  }
}
