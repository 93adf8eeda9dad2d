package org.mlir4j.llvm.exporter;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;

/** Strings and names as LLVM IR spells them, always in ASCII. */
final class Quoting {
  private Quoting() {}

  static String string(String text) {
    return string(text.getBytes(StandardCharsets.UTF_8));
  }

  static String string(StringAttr text) {
    return string(text.bytes());
  }

  static String string(byte[] bytes) {
    StringBuilder quoted = new StringBuilder(bytes.length + 2).append('"');
    for (byte each : bytes) {
      if (each >= ' ' && each <= '~' && each != '"' && each != '\\') {
        quoted.append((char) each);
      } else {
        HexFormat.of().withUpperCase().toHexDigits(quoted.append('\\'), each);
      }
    }
    return quoted.append('"').toString();
  }

  /** A name without its sigil, in quotes if it needs them. */
  static String name(StringAttr name) {
    String text = name.value();
    if (text.isEmpty() || text.indexOf(0) >= 0) {
      throw MlirException.of(
          "a name in LLVM IR cannot be empty or hold a zero byte, as %s does", name);
    }
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!((c >= 'a' && c <= 'z')
          || (c >= 'A' && c <= 'Z')
          || c == '_'
          || c == '.'
          || (i > 0 && c >= '0' && c <= '9'))) {
        return string(name);
      }
    }
    return text;
  }

  static String global(SymbolRefAttr symbol) {
    return "@".concat(name(symbol.leaf()));
  }
}
