package org.mlir4j.linalg.script;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.text.FunctionSyntax;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/**
 * Steps with a name, which the interpreter starts from or another sequence includes. One without a
 * body is defined in a library.
 */
@Op("transform.named_sequence")
public abstract class NamedSequenceOp extends ScriptOp implements FunctionLike, IsolatedFromAbove {
  @Property(name = "sym_name")
  public abstract String name();

  @Property(name = "function_type")
  public abstract FunctionType type();

  @Property(name = "sym_visibility")
  abstract @Nullable String visibilityKeyword();

  @Property(name = "arg_attrs")
  abstract @Nullable List<DictionaryAttr> storedArgumentAttributes();

  @Property(name = "res_attrs")
  abstract @Nullable List<DictionaryAttr> storedResultAttributes();

  @Body(maxBlocks = 1)
  public abstract Region body();

  /** The first sequence of this name inside an op that has a body. */
  public static @Nullable NamedSequenceOp find(Operation root, String name) {
    return root.findAll(NamedSequenceOp.class).stream()
        .filter(each -> each.name().equals(name) && !each.isDeclaration())
        .findFirst()
        .orElse(null);
  }

  /** The steps, from a preloaded library if they are not here. */
  Block definingBody(Operation user) {
    NamedSequenceOp defined = isDeclaration() ? Transform.of(context()).preloaded(name()) : this;
    if (defined == null) {
      throw user.error("@%s has no body, and no preloaded library defines it", name());
    }
    if (defined.type() != type()) {
      throw error("it has type %s, but its definition has type %s", type(), defined.type())
          .note(defined.location(), "it is defined here");
    }
    return defined.body().entry();
  }

  /** Whether the argument at a position has this attribute. */
  boolean marks(int argument, String attribute) {
    return attribute("arg_attrs") instanceof ArrayAttr all
        && argument < all.size()
        && all.elements().get(argument) instanceof DictionaryAttr own
        && own.get(attribute) != null;
  }

  @Override
  public boolean allowsPublicDeclaration() {
    return true;
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    FunctionSyntax.parse(in, state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    FunctionSyntax.print(out, this);
  }

  @Override
  protected void verifySelf() {
    Operation scope = ancestorWith(SymbolScope.class);
    if (scope != null && scope.attribute(Transform.WITH_NAMED_SEQUENCE) == null) {
      throw error(
          "the symbol table around it needs the attribute '%s'", Transform.WITH_NAMED_SEQUENCE);
    }
    if (ancestor(ScriptOp.class) != null) {
      throw error("it may not stand inside another transform op");
    }
    if (!isDeclaration()) {
      if (!(body().entry().lastOp() instanceof YieldOp yield)) {
        throw error("its body must end with transform.yield");
      }
      if (!yield.operandTypes().equals(type().results())) {
        throw yield.error(
            "it yields %s, but @%s gives %s", yield.operandTypes(), name(), type().results());
      }
    }
    verifyMarks(this, isDeclaration());
  }

  @Override
  protected void verifyRegions() {
    for (int i = 0; !isDeclaration() && i < body().entry().argumentCount(); i++) {
      if (marks(i, Transform.READONLY) && !consumersOf(body().entry().argument(i)).isEmpty()) {
        throw error("argument #%s is marked '%s', but the body consumes it", i, Transform.READONLY);
      }
    }
  }

  /**
   * Throws an error of the user if an argument is marked both consumed and read-only, or must be
   * marked and is not.
   */
  void verifyMarks(Operation user, boolean required) {
    for (int i = 0; i < type().inputs().size(); i++) {
      boolean consumed = marks(i, Transform.CONSUMED);
      if (consumed == marks(i, Transform.READONLY) && (consumed || required)) {
        throw user.error(
            "argument #%s of @%s must be marked either '%s' or '%s'",
            i, name(), Transform.CONSUMED, Transform.READONLY);
      }
    }
  }
}
