package org.mlir4j.dialects.math.transform;

import java.util.Set;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.complex.Complex;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;

/** Circular and hyperbolic functions of complex numbers. */
final class ComplexTrigonometry {
  private ComplexTrigonometry() {}

  /** sin z = cosh b sin a + i sinh b cos a, and cos z = cosh b cos a - i sinh b sin a */
  static Value sinOrCos(Formula f, Parts z, boolean isSine) {
    Value growth = f.exp(z.im());
    Value up = f.mul(f.of(0.5), growth);
    Value down = f.div(f.of(0.5), growth);
    Value sin = f.sin(z.re());
    Value cos = f.cos(z.re());
    return isSine
        ? f.join(f.mul(f.add(up, down), sin), f.mul(f.sub(up, down), cos))
        : f.join(f.mul(f.add(down, up), cos), f.mul(f.sub(down, up), sin));
  }

  /** tan z = -i tanh(iz) */
  static Value tan(Formula f, Parts z) {
    Parts turned = tanh(f, new Parts(f.mul(z.im(), f.of(-1)), z.re()));
    return f.join(turned.im(), f.mul(turned.re(), f.of(-1)));
  }

  /** (2 sinh 2a + 4i cos b sin b) / (2 cosh 2a - 2 + 4 cos² b) */
  static Parts tanh(Formula f, Parts z) {
    Value twice = f.add(z.re(), z.re());
    Value minusTwice = f.mul(f.of(-1), twice);
    Value up = f.expm1(twice);
    Value down = f.expm1(minusTwice);
    Value sinh = f.sub(up, down);
    Value cos = f.cos(z.im());
    Value squares = f.mul(f.mul(cos, cos), f.of(4));
    Value product = f.mul(f.of(4), f.mul(cos, f.sin(z.im())));
    Value cosh = f.add(up, down);
    Value divisor = f.add(cosh, squares);
    Parts usual =
        new Parts(
            f.select(f.isInfinity(cosh), f.copySign(f.of(-1), z.re()), f.div(sinh, divisor)),
            f.div(product, divisor));
    if (f.assumesFinite()) {
      return usual;
    }
    Value aIsInfinite = f.isInfinity(f.abs(z.re()));
    Value isReal = f.is(z.im(), 0);
    Value aIsBounded = f.not(aIsInfinite);
    Value hasNoAngle = f.isNaN(product);
    Value reIsNaN = f.and(hasNoAngle, aIsBounded);
    Value imIsZero = f.or(isReal, f.and(aIsInfinite, hasNoAngle));
    return new Parts(
        f.select(reIsNaN, f.of(Double.NaN), usual.re()), f.select(imIsZero, f.of(0), usual.im()));
  }

  /** -i log((x + iy) / √(x² + y²)), in complex ops that are expanded in turn */
  static Value atan2(Formula f, Value y, Value x) {
    Builder b = f.builder();
    Set<FastMath> flags = f.flags();
    Value radius =
        Complex.sqrt(
            b,
            Complex.add(b, Complex.mul(b, x, x, flags), Complex.mul(b, y, y, flags), flags),
            flags);
    Value point = Complex.add(b, x, Complex.mul(b, f.join(f.of(0), f.of(1)), y, flags), flags);
    Value log = Complex.log(b, Complex.div(b, point, radius, flags), flags);
    return Complex.mul(b, f.join(f.of(0), f.of(-1)), log, flags);
  }
}
