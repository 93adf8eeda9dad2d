package org.mlir4j.ir.text;

/** Decides, element by element in the order written, where a format puts spaces. */
final class Spacing {
  private boolean wantsSpace;
  private boolean afterPunctuation;

  /** An op's format starts with a space; that of a type or an attribute does not. */
  Spacing(boolean ofOp) {
    wantsSpace = ofOp;
    afterPunctuation = !ofOp;
  }

  /** A literal with the space before it, if it gets one. */
  String literal(String text) {
    boolean single = text.length() == 1;
    boolean spaced =
        wantsSpace && !(single && (afterPunctuation ? ">)}]," : "<>(){}[],").contains(text));
    wantsSpace = !(single && "<({[".contains(text));
    afterPunctuation = !Scanner.isLetter(text.charAt(0));
    return spaced ? " ".concat(text) : text;
  }

  void explicit(String space) {
    if (!space.equals("\n")) {
      afterPunctuation = space.isEmpty();
      wantsSpace = false;
    }
  }

  /** Notes a dictionary, which brings its own space. */
  void dictionary() {
    afterPunctuation = false;
  }

  /** Whether the variable or directive that comes next gets a space. */
  boolean beforeVariable() {
    boolean spaced = wantsSpace || !afterPunctuation;
    wantsSpace = true;
    afterPunctuation = false;
    return spaced;
  }
}
