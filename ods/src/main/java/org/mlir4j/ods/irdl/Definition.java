package org.mlir4j.ods.irdl;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** An op that names a dialect, or a type, an attribute or an op of one. */
@Format(
    value = "$sym_name attr-dict-with-keyword custom<OptionalBody>($body)",
    custom = Definition.OptionalBody.class)
public abstract class Definition extends Operation
    implements Symbol, NoTerminator, NoRegionArguments {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region body();

  /** The name without a sigil. */
  String bareName() {
    return name();
  }

  /** The name that IR uses, with the dialect's. */
  final String fullName() {
    return parentOp() instanceof DialectOp dialect ? dialect.name() + "." + bareName() : bareName();
  }

  /** The one op of a class in the body, if there is one. */
  final <T extends Operation> @Nullable T part(Class<T> kind) {
    T found = null;
    for (Operation op : body().entry()) {
      if (kind.isInstance(op)) {
        if (found != null) {
          throw error("it can hold only one '%s'", op.opName())
              .note(op.location(), "this is the second");
        }
        found = kind.cast(op);
      }
    }
    return found;
  }

  @Override
  protected void verifySelf() {
    verifyName(this, bareName());
  }

  static void verifyName(Operation op, String name) {
    if (!name.matches("[a-z0-9][a-z0-9_]*") || name.contains("__")) {
      throw op.error(
          "the name '%s' must be lower-case letters and digits, each followed by at most one underscore",
          name);
    }
  }

  /** The type or attribute that a reference means. It starts with the name of a dialect. */
  static Parameterized resolve(Operation user, SymbolRefAttr reference, SymbolTables tables) {
    Operation dialect = user.ancestor(DialectOp.class);
    Operation from = dialect == null ? null : dialect.parentOp();
    if (from != null && tables.resolve(from, reference) instanceof Parameterized found) {
      return found;
    }
    throw user.error("%s does not name a type or an attribute, as @dialect::@name does", reference);
  }

  /** A dialect. */
  @Op("irdl.dialect")
  public abstract static class DialectOp extends Definition
      implements IsolatedFromAbove, SymbolScope {}

  /** A type or an attribute. */
  public abstract static class Parameterized extends Definition {
    /** What starts its instances in the text. */
    abstract String sigil();

    @Override
    final String bareName() {
      return name().startsWith(sigil()) ? name().substring(1) : name();
    }

    final List<Value> parameters() {
      Members.ParametersOp list = part(Members.ParametersOp.class);
      return list == null ? List.of() : list.args();
    }

    @Override
    protected void verifyRegions() {
      parameters();
    }
  }

  /** A type. */
  @Op(value = "irdl.type", parents = "irdl.dialect")
  public abstract static class TypeOp extends Parameterized {
    @Override
    String sigil() {
      return "!";
    }
  }

  /** An attribute. */
  @Op(value = "irdl.attribute", parents = "irdl.dialect")
  public abstract static class AttributeOp extends Parameterized {
    @Override
    String sigil() {
      return "#";
    }
  }

  /** An op. */
  @Op(value = "irdl.operation", parents = "irdl.dialect")
  public abstract static class OperationOp extends Definition {
    @Override
    protected void verifyRegions() {
      part(Members.AttributesOp.class);
      Set<String> taken = new HashSet<>();
      for (Class<? extends Members> kind :
          List.of(Members.OperandsOp.class, Members.ResultsOp.class, Members.RegionsOp.class)) {
        Members list = part(kind);
        for (String name : list == null ? List.<String>of() : list.names()) {
          if (!taken.add(name)) {
            throw error("its operands, results and regions use the name '%s' twice", name);
          }
        }
      }
    }
  }

  /** One block, which is left out when it is empty. */
  public static final class OptionalBody implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      Region body = in.at('{') ? in.region() : new Region();
      if (body.isEmpty()) {
        body.addBlock();
      }
      arguments.setRegions(0, List.of(body));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Region body = arguments.regions(0).getFirst();
      if (!body.entry().isEmpty()) {
        out.printRegion(body, true, true);
      }
    }
  }
}
