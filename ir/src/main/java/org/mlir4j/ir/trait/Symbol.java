package org.mlir4j.ir.trait;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.Verify;

/**
 * The op has a name, in {@code sym_name}, by which others in its {@link SymbolScope} refer to it.
 */
public interface Symbol extends Trait {
  /** Who may refer to a symbol. */
  enum Visibility {
    /** Anyone, also code that is not in the IR. */
    PUBLIC,
    /** Only ops of its own table. */
    PRIVATE,
    /** Only ops that are in the IR. */
    NESTED;

    /** How it is written. */
    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The op as a symbol, or null if it is none or has no name. */
  static @Nullable Symbol of(Operation op) {
    return op.attribute("sym_name") instanceof StringAttr ? op.tryAs(Symbol.class) : null;
  }

  /** The name. */
  default StringAttr symbolName() {
    return (StringAttr) requireNonNull(op().attribute("sym_name"));
  }

  /** Who may refer to it. */
  default Visibility visibility() {
    String keyword =
        op().attribute("sym_visibility") instanceof StringAttr text ? text.value() : "";
    return keyword.equals("private")
        ? Visibility.PRIVATE
        : keyword.equals("nested") ? Visibility.NESTED : Visibility.PUBLIC;
  }

  /** Sets {@link #visibility()}. */
  default void setVisibility(Visibility visibility) {
    op().setAttribute(
            "sym_visibility",
            visibility == Visibility.PUBLIC
                ? null
                : StringAttr.get(op().context(), visibility.keyword()));
  }

  /** Whether it is defined somewhere else. */
  default boolean isDeclaration() {
    return false;
  }

  /** Whether it may be public though it is defined somewhere else, as when a linker binds it. */
  default boolean allowsPublicDeclaration() {
    return false;
  }

  /** Whether it may be removed once nothing in the IR refers to it. */
  default boolean isDiscardableWhenUnused() {
    return visibility() != Visibility.PUBLIC;
  }

  /** It has a name and a known visibility, and stands in a table. */
  @Verify
  static void verify(Symbol symbol) {
    Operation op = symbol.op();
    Attribute name = op.attribute("sym_name");
    Attribute visibility = op.attribute("sym_visibility");
    Operation parent = op.parentOp();
    if (name == null && op.has(OptionalSymbol.class)) {
      return;
    }
    if (!(name instanceof StringAttr)) {
      throw op.error("it needs a string 'sym_name'");
    }
    if (visibility != null
        && !(visibility instanceof StringAttr text
            && text.value().equals(symbol.visibility().keyword()))) {
      throw op.error(
          "its visibility must be \"public\", \"private\" or \"nested\", not %s", visibility);
    }
    if (symbol.isDeclaration()
        && symbol.visibility() == Visibility.PUBLIC
        && !symbol.allowsPublicDeclaration()) {
      throw op.error("a declaration cannot be public; mark it private");
    }
    if (parent != null && parent.definition().isRegistered() && !parent.has(SymbolScope.class)) {
      throw op.error("a symbol cannot stand in '%s', which has no symbol table", parent.opName());
    }
  }
}
