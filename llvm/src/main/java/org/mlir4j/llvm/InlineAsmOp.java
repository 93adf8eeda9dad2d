package org.mlir4j.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.llvm.attribute.AsmDialect;
import org.mlir4j.llvm.attribute.TailCallKind;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Machine instructions, as text. */
@Op("llvm.inline_asm")
@Format(
    "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)? (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)? (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints $operands `:` functional-type($operands, results)")
public abstract class InlineAsmOp extends Operation implements MemoryEffects {

  @Operand(Takes.Compatible.class)
  public abstract OperandRange operands();

  @Property(name = "asm_string")
  public abstract String assembly();

  @Property
  public abstract String constraints();

  @Property(name = "has_side_effects")
  public abstract boolean hasSideEffects();

  @Property(name = "is_align_stack")
  public abstract boolean isAlignStack();

  @Property(name = "tail_call_kind", byDefault = TailCallKind.DEFAULT)
  public abstract TailCallKind tailCallKind();

  @Property(name = "asm_dialect")
  public abstract @Nullable AsmDialect asmDialect();

  @Property(name = "operand_attrs")
  public abstract @Nullable ArrayAttr operandAttributes();

  @Result(Takes.Compatible.class)
  public abstract @Nullable Value result();

  @Override
  public List<EffectOn> memoryEffects() {
    return hasSideEffects() || constraints().contains("~{memory}") || constraints().contains("*")
        ? List.of(new EffectOn(Effect.WRITE, null), new EffectOn(Effect.READ, null))
        : List.of();
  }

  @Override
  protected void verifySelf() {
    if (tailCallKind() == TailCallKind.MUSTTAIL) {
      throw error("it cannot be a 'musttail' call");
    }
  }
}
