! Complex numbers of two kinds: arithmetic, powers, intrinsics, parts, and passing by value.
program complexes
  implicit none
  complex :: a = (3, 4), roots(4)
  complex(8) :: z = (0.5d0, -1.25d0)
  integer :: k
  print '(2f10.4)', a * conjg(a), a / (1, 2), -a, a**3, sqrt(a), a**(0.5, 0.5)
  print '(2f12.6)', exp(z), z**(-2), log(z) + a, turned(z), halved(a)
  print '(f10.4, 2l2)', abs(a), a == (3, 4), z /= z
  roots = [(cmplx(0, 1)**k, k = 0, 3)]
  print '(4f6.1)', roots%re + 2, aimag(roots) + 2
  print '(2f8.2)', sum(roots * a) + 1, product(roots + 2), dot_product(roots, roots)
contains
  complex(8) function turned(w)
    complex(8), value :: w
    turned = w * (0, 1)
  end function
  complex function halved(w)
    complex, value :: w
    halved = w / 2
  end function
end program
