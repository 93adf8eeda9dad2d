! Intrinsics on numbers of several kinds, and on arrays.
program intrinsics
  implicit none
  integer :: m(2, 3) = reshape([3, -1, 4, 1, -5, 9], [2, 3]), n = -3, i
  integer(1) :: small = 100
  integer(8) :: big = 40
  real(8) :: x = 2.75d0
  print *, matmul(m, transpose(m)), maxloc(m), minval(m, dim=2), count(m > 0)
  print *, pack(m, m > 1), cshift(m(1, :), 1), spread(n, 1, 2), any(m == 9)
  print *, mod(n, 2), modulo(n, 2), n**3, 2**n, (-1)**n, 2_8**big, int(small) * 2
  print *, ishft(5, 3), ieor(12, 10), popcnt(255), leadz(big), btest(n, 0), ibits(1000, 3, 4)
  print *, int(-x), nint(x), floor(-x), ceiling(x), sign(2, n), dim(7, n), transfer(1.0, i)
  print '(5f12.6)', sin(x), atan2(x, 1d0), erf(x / 4), gamma(x), x**n, x**1.5d0, asinh(x), log10(x), (x / 2)**(big / 4), mod(x, 1d0)
  print '(4f12.6)', real(x), fraction(x), anint(x), norm2(real(m(:, 1)))
end program
