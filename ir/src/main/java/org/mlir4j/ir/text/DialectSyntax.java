package org.mlir4j.ir.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.OpaqueAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.definition.ParametricDefinition;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.OpaqueType;

/**
 * The grammar of what starts with {@code !} or {@code #}: aliases, and dialects' types and
 * attributes.
 */
final class DialectSyntax {
  private static final String OPENERS = "<[({";
  private static final String CLOSERS = ">])}";

  private DialectSyntax() {}

  /**
   * Reads {@code !alias}, {@code !dialect.name<...>} or {@code !dialect<...>}, or the same with
   * {@code #}.
   */
  static Uniqued read(Parser in, @Nullable Type knownType) {
    int start = in.position;
    boolean isType = in.at('!');
    int nameEnd = in.sigilNameEnd();
    boolean hasBody = in.byteAt(nameEnd) == '<';
    String name = in.take(nameEnd);
    int dot = name.indexOf('.');
    if (dot < 0 && !hasBody) {
      in.observeUse(start);
      Uniqued aliased = in.scope.aliases.get(name);
      if (aliased == null) {
        throw in.errorAt(
            start, "there is no alias %s%s", name, Spelling.hint(name, in.scope.aliases.keySet()));
      }
      return aliased;
    }
    String dialect = name.substring(1, dot < 0 ? name.length() : dot);
    if (in.context.catalog().dialect(dialect) == null
        && (dot < 0 || definition(in, isType, name.substring(1)) == null)) {
      int end = hasBody ? balancedEnd(in, nameEnd) : nameEnd;
      in.advanceTo(end);
      return opaque(
          in,
          isType,
          dialect,
          dot < 0
              ? Arrays.copyOfRange(in.text, nameEnd + 1, end - 1)
              : Arrays.copyOfRange(in.text, start + dot + 1, end),
          knownType);
    }
    if (dot < 0) {
      in.expect('<');
    }
    String fullName = dot < 0 ? dialect + "." + in.keyword() : name.substring(1);
    ParametricDefinition definition = definition(in, isType, fullName);
    if (definition == null) {
      String kind = isType ? "type" : "attribute";
      throw in.errorAt(
          start,
          "there is no %s named '%s'%s",
          kind,
          fullName,
          Spelling.hint(fullName, in.context.catalog().names(kind)));
    }
    Uniqued result = definition.parseSyntax(in);
    if (dot < 0) {
      in.expect('>');
    }
    if (result instanceof TypedAttr typed
        && knownType == null
        && in.accept(':')
        && in.type() != typed.type()) {
      throw MlirException.of("this attribute has type %s", typed.type());
    }
    return result;
  }

  private static @Nullable ParametricDefinition definition(Parser in, boolean isType, String name) {
    return isType ? in.context.catalog().type(name) : in.context.catalog().attribute(name);
  }

  private static Uniqued opaque(
      Parser in, boolean isType, String dialect, byte[] body, @Nullable Type knownType) {
    if (dialect.isEmpty() || !Scanner.isLetter(dialect.charAt(0)) || dialect.indexOf('-') >= 0) {
      throw MlirException.of("'%s' cannot be the name of a dialect", dialect);
    }
    if (!in.context.allowsUnregistered()) {
      throw MlirException.of(
          "there is no dialect named '%s'; --allow-unregistered-dialect keeps its types and attributes as text",
          dialect);
    }
    StringAttr text = StringAttr.ofBytes(in.context, body);
    return isType
        ? OpaqueType.get(dialect, text)
        : OpaqueAttr.get(dialect, text, typeSuffix(in, knownType));
  }

  private static Type typeSuffix(Parser in, @Nullable Type knownType) {
    return knownType != null ? knownType : in.accept(':') ? in.type() : NoneType.get(in.context);
  }

  /** The offset after the bracket that closes the one at an offset. */
  static int balancedEnd(Parser in, int open) {
    StringBuilder pending = new StringBuilder();
    for (int at = open; at < in.end; at++) {
      int c = in.text[at];
      if (c == '"') {
        at = in.closingQuote(at);
      } else if (c == '-' && in.byteAt(at + 1) == '>') {
        at++;
      } else if (OPENERS.indexOf(c) >= 0) {
        pending.append(CLOSERS.charAt(OPENERS.indexOf(c)));
      } else if (CLOSERS.indexOf(c) >= 0) {
        if (pending.charAt(pending.length() - 1) != c) {
          break;
        }
        pending.setLength(pending.length() - 1);
        if (pending.isEmpty()) {
          return at + 1;
        }
      }
    }
    throw in.errorAt(open, "the brackets that open here do not balance");
  }
}
