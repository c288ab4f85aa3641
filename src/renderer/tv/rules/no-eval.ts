import { z } from 'zod';

// Zod would try `eval` to go faster, which the content security policy refuses and reports. Import this first.
z.config({ jitless: true });
